# shellcheck shell=bash
# For build.sh to source: the tools of the SDK and the NDK. debian.sh has the same items.
: "${work:?}" "${target:?}" "${oldest_api:?}" "${target_api:?}"

# Prints the last of the paths given, which are in the sdkmanager's PACKAGE, in order of version.
newest() {
  local package=$1
  shift
  [[ -e $1 ]] || { echo "Not found: $1. Install $package with sdkmanager." >&2; return 1; }
  printf '%s\n' "$@" | sort -V | tail -n 1
}

command -v javac >/dev/null || need default-jdk-headless
d8=$(newest build-tools "$ANDROID_HOME"/build-tools/*/d8)
framework=$(newest "platforms;android-$target_api" "$ANDROID_HOME"/platforms/android-"$target_api"*/android.jar)
clang=$(newest ndk "$ANDROID_NDK_HOME"/toolchains/llvm/prebuilt/*/bin/"$target$oldest_api-clang")
PATH=$(dirname "$d8"):$PATH

# Builds the library with the command given, to which it adds what the linker needs.
link_library() {
  "$@" --config "target.$target.linker='$clang'" -- -C link-args="-Wl,-z,max-page-size=16384 -Wl,--no-undefined"
}

# Compiles the Java files given to a classes.dex in the package's folder.
compile_java() {
  # Without -parameters, JDK 21 writes nameless parameters, at which an older d8 stops.
  javac --release 8 -parameters -Xlint:-options -classpath "$framework" -d "$work/classes" "$@"
  find "$work/classes" -name '*.class' -exec \
    d8 --release --min-api "$oldest_api" --lib "$framework" --output "$work/package" {} +
}
