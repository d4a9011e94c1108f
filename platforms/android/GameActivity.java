package app.trilumen;

import android.content.Intent;
import android.graphics.Insets;
import android.os.Build;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.View;
import android.view.WindowInsets;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;
import quad_native.QuadNative;

/**
 * What miniquad's activity lacks. The other half is src/kit/platform/android.rs. There are no lambdas
 * here, since Debian's dexer cannot read them.
 */
public class GameActivity extends MainActivity {
    private static final int ANDROID_15 = 35;
    private static final int ANDROID_16 = 36;

    private static native void describeDevice(String home, float density);

    private static native void setInFront(boolean inFront);

    @Override
    public void onCreate(Bundle state) {
        // First, since the next line starts the app.
        describeDevice(getFilesDir().getPath(), getResources().getDisplayMetrics().density);
        super.onCreate(state);

        if (Build.VERSION.SDK_INT >= ANDROID_15) {
            Margins.keep(findViewById(android.R.id.content));
        }
        if (Build.VERSION.SDK_INT >= ANDROID_16) {
            BackAsKey.register(this);
        }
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

    /** The thread that draws calls this, and only Android's own thread may touch a view. */
    public void keepScreenOn(final boolean wanted) {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                getWindow().getDecorView().setKeepScreenOn(wanted);
            }
        });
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

/**
 * From Android 15 on, a window reaches every edge of the screen. miniquad makes room for the bars
 * and the keyboard, but not for the camera's cutout, so this takes over from it.
 */
class Margins implements View.OnApplyWindowInsetsListener {
    static void keep(View content) {
        content.setOnApplyWindowInsetsListener(new Margins());
    }

    @Override
    public WindowInsets onApplyWindowInsets(View content, WindowInsets all) {
        int kinds = WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout() | WindowInsets.Type.ime();
        Insets covered = all.getInsets(kinds);
        content.setPadding(covered.left, covered.top, covered.right, covered.bottom);
        return WindowInsets.CONSUMED;
    }
}

/** From Android 16 on, Back no longer comes as a key, and would close the app in the middle of a game. */
class BackAsKey implements OnBackInvokedCallback {
    static void register(GameActivity activity) {
        OnBackInvokedDispatcher dispatcher = activity.getOnBackInvokedDispatcher();
        dispatcher.registerOnBackInvokedCallback(OnBackInvokedDispatcher.PRIORITY_DEFAULT, new BackAsKey());
    }

    @Override
    public void onBackInvoked() {
        QuadNative.surfaceOnKeyDown(KeyEvent.KEYCODE_BACK);
        QuadNative.surfaceOnKeyUp(KeyEvent.KEYCODE_BACK);
    }
}
