package com.example.content;

import android.content.ContentResolver;
import android.content.Intent;
import android.graphics.Bitmap;
import android.graphics.BitmapFactory;
import android.media.projection.MediaProjectionManager;
import android.net.Uri;
import android.provider.ContactsContract;
import android.provider.DocumentsContract;
import android.provider.MediaStore;
import android.provider.Settings;
import android.speech.RecognizerIntent;

final class OtherAppChecks {
    private static Uri photo;

    private OtherAppChecks() {}

    static void addTo(ContentActivity app) {
        ContentResolver resolver = app.getContentResolver();
        app.ask(
                "camera",
                () -> new Intent(MediaStore.ACTION_IMAGE_CAPTURE),
                data -> data.<Bitmap>getParcelableExtra("data").getWidth());
        app.ask(
                "cameraOutput",
                () -> {
                    photo = resolver.insert(
                            MediaStore.Images.Media.EXTERNAL_CONTENT_URI, ProviderChecks.values("title", "Photo"));
                    return new Intent(MediaStore.ACTION_IMAGE_CAPTURE).putExtra(MediaStore.EXTRA_OUTPUT, photo);
                },
                data -> BitmapFactory.decodeStream(resolver.openInputStream(photo))
                        .getWidth());
        app.ask(
                "chooser",
                () -> Intent.createChooser(new Intent(Intent.ACTION_GET_CONTENT).setType("image/png"), "Pick"),
                data -> BitmapFactory.decodeStream(resolver.openInputStream(data.getData()))
                        .getWidth());
        app.ask("open", () -> new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("text/*"), data -> {
            resolver.takePersistableUriPermission(data.getData(), Intent.FLAG_GRANT_READ_URI_PERMISSION);
            return app.rows(data.getData(), null, null, "_display_name") + " "
                    + FileChecks.read(resolver.openInputStream(data.getData())) + " "
                    + resolver.getPersistedUriPermissions().size();
        });
        app.ask(
                "appSettings",
                () -> new Intent(
                        Settings.ACTION_APPLICATION_DETAILS_SETTINGS, Uri.parse("package:" + app.getPackageName())),
                data -> "");
        app.ask(
                "anyFile",
                () -> Intent.createChooser(new Intent(Intent.ACTION_GET_CONTENT).setType("*/*"), "Pick"),
                data -> app.rows(data.getData(), null, null, "_display_name") + " " + resolver.getType(data.getData())
                        + " " + FileChecks.read(resolver.openInputStream(data.getData())));
        app.ask("bytes", () -> new Intent(Intent.ACTION_GET_CONTENT).setType("application/octet-stream"), data -> "");
        app.ask(
                "create",
                () -> new Intent(Intent.ACTION_CREATE_DOCUMENT)
                        .setType("text/plain")
                        .putExtra(Intent.EXTRA_TITLE, "notes"),
                data -> FileChecks.write(resolver.openOutputStream(data.getData()), "exported"));
        app.ask("tree", () -> new Intent(Intent.ACTION_OPEN_DOCUMENT_TREE), data -> {
            Uri tree = data.getData();
            String id = DocumentsContract.getTreeDocumentId(tree);
            DocumentsContract.createDocument(
                    resolver, DocumentsContract.buildDocumentUriUsingTree(tree, id), "text/plain", "a");
            return app.rows(DocumentsContract.buildChildDocumentsUriUsingTree(tree, id), null, null, "_display_name");
        });
        app.ask(
                "phone",
                () -> new Intent(Intent.ACTION_PICK, ContactsContract.CommonDataKinds.Phone.CONTENT_URI),
                data -> app.rows(data.getData(), null, null, "display_name", "data1"));
        app.ask(
                "sound",
                () -> new Intent("android.intent.action.RINGTONE_PICKER"),
                data -> app.rows(
                        data.getParcelableExtra("android.intent.extra.ringtone.PICKED_URI"), null, null, "title"));
        app.ask(
                "speech",
                () -> new Intent(RecognizerIntent.ACTION_RECOGNIZE_SPEECH),
                data -> data.getStringArrayListExtra(RecognizerIntent.EXTRA_RESULTS)
                        .get(0));
        app.ask(
                "capture",
                () -> app.getSystemService(MediaProjectionManager.class).createScreenCaptureIntent(),
                data -> app.getSystemService(MediaProjectionManager.class)
                                .getMediaProjection(ContentActivity.RESULT_OK, data)
                        != null);
        app.ask("overlaySettings", () -> new Intent(Settings.ACTION_MANAGE_OVERLAY_PERMISSION), data -> "");
        app.add("overlay", () -> Settings.canDrawOverlays(app));
    }
}
