# The page calls these by name.
-keepclassmembers class org.merels.game.MainActivity$* {
  @android.webkit.JavascriptInterface <methods>;
}
