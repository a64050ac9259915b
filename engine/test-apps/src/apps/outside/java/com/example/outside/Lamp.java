package com.example.outside;

import android.app.AlertDialog;
import android.content.Intent;
import android.service.quicksettings.Tile;
import android.service.quicksettings.TileService;

/** A tile that logs its callbacks, and does what the main screen has chosen. */
public class Lamp extends TileService {
    static String mode = "";

    /** Lacks the permission in the manifest. */
    public static class Unguarded extends TileService {}

    @Override
    public void onTileAdded() {
        Main.log("added");
    }

    @Override
    public void onStartListening() {
        getQsTile().getIcon().setTint(0);
        Main.log("listening " + getQsTile().getLabel());
        getQsTile().setState(mode.equals("Unavailable") ? Tile.STATE_UNAVAILABLE : Tile.STATE_INACTIVE);
        getQsTile().updateTile();
    }

    @Override
    public void onClick() {
        unlockAndRun(() -> Main.log("clicked"));
        if (mode.equals("Dialog")) {
            showDialog(new AlertDialog.Builder(this)
                    .setPositiveButton("Close", null)
                    .create());
        } else if (mode.equals("Activity")) {
            startActivityAndCollapse(Opened.showing(this, "from the tile").addFlags(Intent.FLAG_ACTIVITY_NEW_TASK));
        }
    }

    @Override
    public void onStopListening() {
        Main.log("stopped");
    }

    @Override
    public void onDestroy() {
        Main.log("destroyed");
        super.onDestroy();
    }
}
