package app.trilumen;

import android.content.Intent;
import android.os.Bundle;
import android.view.KeyEvent;

/** What miniquad's activity lacks. The other half is src/kit/platform/android.rs. */
public class GameActivity extends MainActivity {
    private static native void describeDevice(String home, float density);

    private static native void setInFront(boolean inFront);

    @Override
    public void onCreate(Bundle state) {
        // First, since the next line starts the app.
        describeDevice(getFilesDir().getPath(), getResources().getDisplayMetrics().density);
        super.onCreate(state);
    }

    @Override
    protected void onResume() {
        super.onResume();
        setInFront(true);
    }

    @Override
    protected void onPause() {
        super.onPause();
        setInFront(false);
    }

    /** The app starts once in a process, and Android would reuse this one for the next launch. */
    @Override
    protected void onDestroy() {
        super.onDestroy();
        System.exit(0);
    }

    /** Lets the player hand a text to another app, when the clipboard has refused it. */
    public void send(String text) {
        Intent intent = new Intent(Intent.ACTION_SEND);
        intent.setType("text/plain");
        intent.putExtra(Intent.EXTRA_TEXT, text);
        startActivity(Intent.createChooser(intent, null));
    }

    /** miniquad would swallow the volume keys, and take a held Back for many presses. */
    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        switch (event.getKeyCode()) {
            case KeyEvent.KEYCODE_VOLUME_UP:
            case KeyEvent.KEYCODE_VOLUME_DOWN:
            case KeyEvent.KEYCODE_VOLUME_MUTE:
                return false;
            default:
                return event.getRepeatCount() > 0 || super.dispatchKeyEvent(event);
        }
    }
}
