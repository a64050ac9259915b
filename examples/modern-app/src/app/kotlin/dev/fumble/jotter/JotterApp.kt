package dev.fumble.jotter

import android.app.Application
import android.content.Context
import dev.fumble.jotter.data.DaggerGraph
import dev.fumble.jotter.data.Graph

class JotterApp : Application() {
    val graph: Graph by lazy { DaggerGraph.factory().create(this) }
    val sessions by lazy { Sessions(this) }
    val backend by lazy { Backend(graph.http()) }
}

val Context.app get() = applicationContext as JotterApp
