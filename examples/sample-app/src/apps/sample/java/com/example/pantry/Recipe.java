package com.example.pantry;

/** The recipes that the app comes with. */
enum Recipe {
    PANCAKES(R.string.pancakes, R.string.pancakes_method),
    LENTIL_SOUP(R.string.lentil_soup, R.string.lentil_soup_method),
    TOMATO_PASTA(R.string.tomato_pasta, R.string.tomato_pasta_method);

    final int title;
    final int method;

    Recipe(int title, int method) {
        this.title = title;
        this.method = method;
    }
}
