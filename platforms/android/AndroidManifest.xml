<?xml version="1.0" encoding="utf-8"?>
<!-- build.sh adds the versions, and the name and the id from assets/app.json. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="app.trilumen">
  <uses-feature android:glEsVersion="0x00020000" android:required="true" />
  <application
      android:label="@NAME@"
      android:icon="@mipmap/icon"
      android:appCategory="game"
      android:extractNativeLibs="false"
      android:theme="@android:style/Theme.Black.NoTitleBar.Fullscreen">
    <!-- A second activity, or one made afresh for a change left out here, would restart the app. -->
    <activity
        android:name=".GameActivity"
        android:exported="true"
        android:launchMode="singleTask"
        android:screenOrientation="sensorLandscape"
        android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode">
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
  </application>
</manifest>
