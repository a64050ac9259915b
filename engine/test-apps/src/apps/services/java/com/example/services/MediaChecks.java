package com.example.services;

import android.graphics.Bitmap;
import android.media.AudioFormat;
import android.media.AudioManager;
import android.media.AudioRecord;
import android.media.AudioTrack;
import android.media.MediaDescription;
import android.media.MediaMetadataRetriever;
import android.media.MediaPlayer;
import android.media.MediaRecorder;
import android.media.Ringtone;
import android.media.RingtoneManager;
import android.media.SoundPool;
import android.media.audiofx.Equalizer;
import android.media.session.MediaController;
import android.media.session.MediaSession;
import android.media.session.PlaybackState;
import android.opengl.GLES20;
import android.opengl.GLSurfaceView;
import android.os.SystemClock;
import android.provider.Settings;
import android.renderscript.Allocation;
import android.renderscript.Element;
import android.renderscript.RenderScript;
import android.renderscript.ScriptIntrinsicBlur;
import android.speech.tts.TextToSpeech;
import android.view.Surface;
import android.view.TextureView;
import android.widget.VideoView;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.Locale;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.opengles.GL10;

/** Players, recorders, speech and the views that show moving pictures. */
final class MediaChecks extends Checks {
    /** Two seconds at the usual bit rate. */
    private String clip() throws IOException {
        File file = new File(activity.getCacheDir(), "clip.mp3");
        Files.write(file.toPath(), new byte[32_000]);
        return file.getPath();
    }

    public void player() throws IOException {
        MediaPlayer player = new MediaPlayer();
        attempt(player::prepare);
        player.setDataSource(clip());
        long start = SystemClock.uptimeMillis();
        player.setOnPreparedListener(same -> player.start());
        player.setOnCompletionListener(same -> {
            say(player.getDuration(), (SystemClock.uptimeMillis() - start) / 1_000, player.isPlaying());
            player.release();
            attempt(player::isPlaying);
        });
        player.prepareAsync();
    }

    public void playerErrors() throws IOException {
        MediaPlayer.OnErrorListener listener = (player, what, extra) -> {
            say("error", what);
            return true;
        };
        MediaPlayer unprepared = new MediaPlayer();
        unprepared.setOnErrorListener(listener);
        unprepared.start();
        MediaPlayer stream = new MediaPlayer();
        stream.setOnErrorListener(listener);
        stream.setDataSource("https://radio.invalid/live");
        stream.prepareAsync();
    }

    public void sounds() throws IOException {
        MediaMetadataRetriever retriever = new MediaMetadataRetriever();
        retriever.setDataSource(clip());
        say(retriever.extractMetadata(MediaMetadataRetriever.METADATA_KEY_DURATION));
        Ringtone ringtone = RingtoneManager.getRingtone(activity, Settings.System.DEFAULT_RINGTONE_URI);
        ringtone.play();
        Equalizer equalizer = new Equalizer(0, 1);
        equalizer.setBandLevel((short) 1, (short) 300);
        say(ringtone.isPlaying(), equalizer.getNumberOfBands(), equalizer.getBandLevel((short) 1));
        AudioTrack track = new AudioTrack(
                AudioManager.STREAM_MUSIC,
                8_000,
                AudioFormat.CHANNEL_OUT_MONO,
                AudioFormat.ENCODING_PCM_16BIT,
                8_000,
                AudioTrack.MODE_STREAM);
        track.play();
        say(track.write(new short[800], 0, 800), track.getPlaybackHeadPosition());
        SoundPool pool = new SoundPool.Builder().build();
        int sample = pool.load(clip(), 1);
        pool.setOnLoadCompleteListener((same, loaded, status) -> say("loaded", loaded == sample));
    }

    public void recorder() throws IOException {
        File file = new File(activity.getCacheDir(), "note.m4a");
        MediaRecorder recorder = new MediaRecorder();
        recorder.setAudioSource(MediaRecorder.AudioSource.MIC);
        recorder.setOutputFormat(MediaRecorder.OutputFormat.MPEG_4);
        recorder.setAudioEncoder(MediaRecorder.AudioEncoder.AAC);
        recorder.setOutputFile(file.getPath());
        recorder.prepare();
        attempt(recorder::stop);
        recorder.start();
        recorder.stop();
        AudioRecord microphone = new AudioRecord(
                MediaRecorder.AudioSource.MIC,
                8_000,
                AudioFormat.CHANNEL_IN_MONO,
                AudioFormat.ENCODING_PCM_16BIT,
                8_000);
        microphone.startRecording();
        say(file.length() > 0, microphone.read(new byte[160], 0, 160));
    }

    public void recordedVideo() throws IOException {
        String path = new File(activity.getCacheDir(), "screen.mp4").getPath();
        MediaRecorder recorder = new MediaRecorder();
        for (boolean video : new boolean[] {true, false}) {
            recorder.setAudioSource(MediaRecorder.AudioSource.MIC);
            if (video) {
                recorder.setVideoSource(MediaRecorder.VideoSource.SURFACE);
            }
            recorder.setOutputFormat(MediaRecorder.OutputFormat.MPEG_4);
            recorder.setOutputFile(path);
            recorder.prepare();
            recorder.start();
            recorder.stop();
            MediaMetadataRetriever retriever = new MediaMetadataRetriever();
            retriever.setDataSource(path);
            say(
                    retriever.extractMetadata(MediaMetadataRetriever.METADATA_KEY_VIDEO_WIDTH),
                    retriever.getFrameAtTime() != null);
        }
    }

    public void session() {
        MediaSession session = new MediaSession(activity, "tag");
        session.setQueue(Collections.singletonList(new MediaSession.QueueItem(
                new MediaDescription.Builder().setMediaId("a").build(), 1)));
        session.setCallback(new MediaSession.Callback() {
            @Override
            public void onSeekTo(long position) {
                session.setPlaybackState(new PlaybackState.Builder()
                        .setState(PlaybackState.STATE_PAUSED, position, 1)
                        .build());
            }
        });
        MediaController controller = new MediaController(activity, session.getSessionToken());
        controller.registerCallback(new MediaController.Callback() {
            @Override
            public void onPlaybackStateChanged(PlaybackState state) {
                say(
                        state.getPosition(),
                        controller.getQueue().size(),
                        controller.getPlaybackInfo().getMaxVolume());
            }
        });
        controller.getTransportControls().seekTo(42);
    }

    public void speech() {
        TextToSpeech[] speech = new TextToSpeech[1];
        speech[0] = new TextToSpeech(activity, status -> {
            say(status, speech[0].setLanguage(Locale.GERMANY));
            speech[0].setOnUtteranceCompletedListener(id -> {
                say(id);
                speech[0].shutdown();
            });
            speech[0].speak("Hallo", TextToSpeech.QUEUE_FLUSH, null, "greeting");
        });
    }

    public void video() throws IOException {
        VideoView video = new VideoView(activity);
        video.setOnCompletionListener(player -> say("completed"));
        video.setVideoPath(clip());
        video.start();
        show(video);
    }

    public void graphics() {
        GLSurfaceView scene = new GLSurfaceView(activity);
        scene.setRenderer(new GLSurfaceView.Renderer() {
            @Override
            public void onSurfaceCreated(GL10 gl, EGLConfig config) {
                gl.glClearColor(0, 0, 0, 1);
            }

            @Override
            public void onSurfaceChanged(GL10 gl, int width, int height) {
                say(width, height, GLES20.glCreateProgram());
            }

            @Override
            public void onDrawFrame(GL10 gl) {}
        });
        show(scene);
        TextureView texture = new TextureView(activity);
        show(texture);
        texture.postDelayed(
                () -> {
                    scene.onPause();
                    say(texture.isAvailable(), new Surface(texture.getSurfaceTexture()).isValid());
                },
                2_000);
    }

    public void textureSize() {
        EGL10 egl = (EGL10) EGLContext.getEGL();
        EGLDisplay display = egl.eglGetDisplay(EGL10.EGL_DEFAULT_DISPLAY);
        egl.eglInitialize(display, new int[2]);
        int[] answer = new int[1];
        egl.eglGetConfigs(display, null, 0, answer);
        EGLConfig[] configs = new EGLConfig[answer[0]];
        egl.eglGetConfigs(display, configs, configs.length, answer);
        egl.eglGetConfigAttrib(display, configs[0], EGL10.EGL_MAX_PBUFFER_WIDTH, answer);
        say(answer[0], egl.eglTerminate(display));
        try {
            egl.eglCreateContext(display, configs[0], EGL10.EGL_NO_CONTEXT, null);
        } catch (LinkageError e) {
            say(e.getMessage());
        }
    }

    public void blur() {
        Bitmap bitmap = Bitmap.createBitmap(4, 4, Bitmap.Config.ARGB_8888);
        RenderScript script = RenderScript.create(activity);
        Allocation in = Allocation.createFromBitmap(script, bitmap);
        Allocation out = Allocation.createTyped(script, in.getType());
        ScriptIntrinsicBlur blur = ScriptIntrinsicBlur.create(script, Element.U8_4(script));
        attempt(() -> blur.setRadius(26));
        blur.setInput(in);
        blur.forEach(out);
        attempt(() -> out.copyTo(bitmap));
        script.destroy();
    }
}
