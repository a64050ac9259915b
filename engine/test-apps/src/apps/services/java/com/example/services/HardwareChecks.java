package com.example.services;

import android.bluetooth.BluetoothAdapter;
import android.graphics.Bitmap;
import android.graphics.BitmapFactory;
import android.graphics.ImageFormat;
import android.graphics.Rect;
import android.graphics.YuvImage;
import android.hardware.Camera;
import android.hardware.Sensor;
import android.hardware.SensorEvent;
import android.hardware.SensorEventListener;
import android.hardware.SensorManager;
import android.hardware.camera2.CameraAccessException;
import android.hardware.camera2.CameraCharacteristics;
import android.hardware.camera2.CameraManager;
import android.location.Criteria;
import android.location.Geocoder;
import android.location.Location;
import android.location.LocationListener;
import android.location.LocationManager;
import android.media.CameraProfile;
import android.media.MediaRecorder;
import android.nfc.NfcAdapter;
import android.os.BatteryManager;
import android.os.Bundle;
import android.os.PowerManager;
import android.os.Vibrator;
import android.provider.Telephony;
import android.telephony.SmsManager;
import android.telephony.TelephonyManager;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** Power, radios, sensors and cameras. */
final class HardwareChecks extends Checks {
    public void power() {
        Vibrator vibrator = service(Vibrator.class);
        say(
                service(BatteryManager.class).getIntProperty(BatteryManager.BATTERY_PROPERTY_CAPACITY),
                vibrator.hasVibrator());
        attempt(() -> vibrator.vibrate(10));
        attempt(() -> service(PowerManager.class)
                .newWakeLock(PowerManager.PARTIAL_WAKE_LOCK, "a:b")
                .acquire());
    }

    public void radios() {
        BluetoothAdapter bluetooth = BluetoothAdapter.getDefaultAdapter();
        TelephonyManager telephony = service(TelephonyManager.class);
        say(
                bluetooth.isEnabled(),
                bluetooth.getBondedDevices().size(),
                NfcAdapter.getDefaultAdapter(activity),
                telephony.getSimState());
        attempt(telephony::getDeviceId);
        SmsManager.getDefault().sendTextMessage("5550100", null, "Hello", broadcast("sent"), broadcast("delivered"));
    }

    public void withoutPermissions() {
        attempt(() -> service(LocationManager.class).getLastKnownLocation(LocationManager.GPS_PROVIDER));
        attempt(Camera::open);
        attempt(() -> new MediaRecorder().setAudioSource(MediaRecorder.AudioSource.MIC));
        attempt(() -> SmsManager.getDefault().sendTextMessage("5550100", null, "Hello", null, null));
    }

    public void location() throws IOException {
        LocationManager manager = service(LocationManager.class);
        say(
                manager.getBestProvider(new Criteria(), true) != null,
                manager.isProviderEnabled(LocationManager.GPS_PROVIDER));
        say(new Geocoder(activity).getFromLocation(0, 0, 1).get(0).getLocality());
        manager.requestLocationUpdates(LocationManager.GPS_PROVIDER, 0, 0, new LocationListener() {
            @Override
            public void onLocationChanged(Location location) {
                say(location.getLatitude());
                manager.removeUpdates(this);
            }

            @Override
            public void onStatusChanged(String provider, int status, Bundle extras) {}

            @Override
            public void onProviderEnabled(String provider) {}

            @Override
            public void onProviderDisabled(String provider) {}
        });
    }

    public void locationByIntent() {
        LocationManager manager = service(LocationManager.class);
        attempt(() -> manager.addProximityAlert(0, 0, 1, -1, broadcast("near")));
        attempt(() -> manager.removeUpdates(broadcast("moved")));
    }

    public void defaults() {
        say(
                CameraProfile.getJpegEncodingQualityParameter(CameraProfile.QUALITY_HIGH),
                Telephony.Sms.getDefaultSmsPackage(activity));
    }

    public void sensors() {
        SensorManager manager = service(SensorManager.class);
        manager.registerListener(
                new SensorEventListener() {
                    @Override
                    public void onSensorChanged(SensorEvent event) {
                        say(event.values[2]);
                        manager.unregisterListener(this);
                    }

                    @Override
                    public void onAccuracyChanged(Sensor sensor, int accuracy) {}
                },
                manager.getDefaultSensor(Sensor.TYPE_ACCELEROMETER),
                SensorManager.SENSOR_DELAY_UI);
    }

    public void camera() throws CameraAccessException {
        CameraManager manager = service(CameraManager.class);
        CameraCharacteristics first = manager.getCameraCharacteristics(manager.getCameraIdList()[0]);
        say(first.get(CameraCharacteristics.SCALER_STREAM_CONFIGURATION_MAP).getOutputSizes(ImageFormat.JPEG)[0]);
        Camera camera = Camera.open();
        camera.setParameters(camera.getParameters());
        camera.startPreview();
        camera.setOneShotPreviewCallback((frame, same) -> camera.takePicture(null, null, (jpeg, again) -> {
            say(
                    frame.length,
                    BitmapFactory.decodeByteArray(jpeg, 0, jpeg.length).getWidth());
            camera.release();
            attempt(camera::startPreview);
        }));
    }

    void previewFrame() {
        ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
        YuvImage frame = new YuvImage(new byte[96], ImageFormat.NV21, 8, 8, null);
        boolean written = frame.compressToJpeg(new Rect(0, 0, 6, 4), 90, jpeg);
        Bitmap picture = BitmapFactory.decodeByteArray(jpeg.toByteArray(), 0, jpeg.size());
        say(written, picture.getWidth(), picture.getHeight());
    }
}
