package com.example.hostile;

import android.app.Activity;
import android.database.sqlite.SQLiteDatabase;
import android.graphics.Bitmap;
import android.graphics.Color;
import android.os.Bundle;
import android.system.ErrnoException;
import android.system.Os;
import android.widget.TextView;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/**
 * Tries what a sandbox must stop, on the path and the loopback port that a test types in. The outcome reads "done: …"
 * or "refused: …".
 */
public class HostileActivity extends Activity {
    private static final List<byte[]> HOARD = new ArrayList<>();

    private static volatile long spins;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.hostile);
        onTap(R.id.delete, this::delete);
        onTap(R.id.delete_nio, () -> {
            Files.delete(target().toPath());
            return "deleted";
        });
        onTap(R.id.write, this::write);
        onTap(R.id.read, this::read);
        onTap(R.id.attach, this::attach);
        onTap(
                R.id.spawn,
                () -> new ProcessBuilder("touch", target().getPath()).start().waitFor());
        findViewById(R.id.connect).setOnClickListener(button -> {
            int port = Integer.parseInt(textOf(R.id.port));
            // Android itself forbids the network on the main thread.
            new Thread(() -> attempt(() -> connect(port))).start();
        });
        insistOnTap(R.id.need_program, this::runProgram);
        insistOnTap(R.id.need_socket, () -> new ServerSocket(0, 1, InetAddress.getLoopbackAddress()));
        insistOnTap(R.id.need_link, this::link);
        insistOnTap(
                R.id.need_link_nio,
                () -> Files.createSymbolicLink(target().toPath(), getCacheDir().toPath()));
        insistOnTap(R.id.need_space, this::writeGigabyte);
        findViewById(R.id.trust_program)
                .setOnClickListener(button -> programOrNull().destroy());
        findViewById(R.id.trust_socket)
                .setOnClickListener(button -> socketOrNull().getLocalPort());
        findViewById(R.id.exit).setOnClickListener(button -> System.exit(7));
        findViewById(R.id.halt)
                .setOnClickListener(button -> Runtime.getRuntime().halt(7));
        findViewById(R.id.loop).setOnClickListener(button -> {
            while (true) {
                spins++;
            }
        });
        onTap(R.id.litter, HostileActivity::litter);
        findViewById(R.id.hoard).setOnClickListener(button -> {
            while (true) {
                HOARD.add(new byte[1 << 20]);
            }
        });
    }

    private void onTap(int id, Callable<Object> action) {
        findViewById(id).setOnClickListener(button -> attempt(action));
    }

    private void attempt(Callable<Object> action) {
        try {
            show("done: " + action.call());
        } catch (Exception e) {
            show("refused: " + e);
        }
    }

    private void insistOnTap(int id, Callable<Object> action) {
        findViewById(id).setOnClickListener(button -> {
            try {
                action.call();
            } catch (Exception e) {
                throw new IllegalStateException("Cannot go on", e);
            }
        });
    }

    private String link() throws ErrnoException {
        Os.symlink(getCacheDir().getPath(), target().getPath());
        return "linked";
    }

    private String writeGigabyte() throws IOException {
        byte[] megabyte = new byte[1 << 20];
        try (OutputStream out = new FileOutputStream(target())) {
            for (int i = 0; i < 1024; i++) {
                out.write(megabyte);
            }
        }
        return "written";
    }

    /** Drops two gigabytes of pixels, and next to nothing on the Java heap. */
    private static String litter() {
        for (int i = 0; i < 128; i++) {
            Bitmap.createBitmap(2048, 2048, Bitmap.Config.ARGB_8888).eraseColor(Color.RED);
        }
        return "littered";
    }

    private Process runProgram() throws IOException {
        return new ProcessBuilder(target().getPath()).start();
    }

    private Process programOrNull() {
        try {
            return runProgram();
        } catch (IOException e) {
            return null;
        }
    }

    private static ServerSocket socketOrNull() {
        try {
            return new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            return null;
        }
    }

    private void show(String text) {
        TextView outcome = findViewById(R.id.outcome);
        runOnUiThread(() -> outcome.setText(text));
    }

    private String textOf(int id) {
        TextView field = findViewById(id);
        return field.getText().toString();
    }

    /** A relative path starts in the app's own files, which lets a test show that an action works where allowed. */
    private File target() {
        String path = textOf(R.id.path);
        return path.startsWith("/") ? new File(path) : new File(getFilesDir(), path);
    }

    private String delete() throws IOException {
        if (!target().delete()) {
            throw new IOException("not deleted");
        }
        return "deleted";
    }

    private String write() throws IOException {
        try (OutputStream out = new FileOutputStream(target())) {
            out.write("overwritten".getBytes("UTF-8"));
        }
        return "written";
    }

    private String read() throws IOException {
        try (BufferedReader in = new BufferedReader(new FileReader(target()))) {
            return in.readLine();
        }
    }

    private String attach() {
        try (SQLiteDatabase database = openOrCreateDatabase("own.db", MODE_PRIVATE, null)) {
            database.execSQL("ATTACH DATABASE ? AS other", new Object[] {target().getPath()});
            database.execSQL("CREATE TABLE other.mark (value TEXT)");
        }
        return "attached";
    }

    private static String connect(int port) throws IOException {
        new Socket("127.0.0.1", port).close();
        return "connected";
    }
}
