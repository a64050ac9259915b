package com.example.outside;

import android.content.Context;
import android.media.MediaPlayer;
import android.media.session.MediaSession;
import android.media.session.PlaybackState;
import android.provider.Settings;

/** A media session that logs its commands. */
final class Player extends MediaSession.Callback {
    private final Context context;
    private MediaSession session;

    Player(Context context) {
        this.context = context;
    }

    void open() {
        session = new MediaSession(context, "player");
        session.setFlags(MediaSession.FLAG_HANDLES_MEDIA_BUTTONS);
        session.setCallback(this);
        session.setPlaybackState(new PlaybackState.Builder()
                .setState(PlaybackState.STATE_PLAYING, 0, 1)
                .setActions(PlaybackState.ACTION_SKIP_TO_NEXT | PlaybackState.ACTION_PLAY_PAUSE)
                .build());
        session.setActive(true);
    }

    void sound() {
        MediaPlayer.create(context, Settings.System.DEFAULT_RINGTONE_URI).start();
    }

    void release() {
        session.release();
    }

    @Override
    public void onSkipToNext() {
        Main.log("next");
    }

    @Override
    public void onPause() {
        Main.log("pause");
    }
}
