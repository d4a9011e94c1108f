# shellcheck shell=bash
# For build.sh to source: the tools of a machine that has no SDK or NDK. sdk.sh has the same items.
: "${work:?}" "${target:?}"

need aapt apksigner zipalign android-framework-res libgradle-android-plugin-java libguava-java default-jdk-headless
# shellcheck disable=SC2034 # build.sh reads it.
framework=/usr/share/android-framework-res/framework-res.apk

# Builds the library with the command given, to which it adds what the linker needs.
link_library() {
  local stand_ins=$work/libraries name libraries=() lld
  lld=$(rustc --print target-libdir)/../bin/rust-lld
  mkdir -p "$stand_ins"
  # Empty libraries, there only to be named: the phone's loader finds each symbol in its real ones.
  # This linker therefore cannot tell what a phone lacks, and check.sh does.
  for name in c m dl log android; do
    "$lld" -flavor gnu -m aarch64linux -shared -soname "lib$name.so" -o "$stand_ins/lib$name.so" /dev/null
    libraries+=("-l$name")
  done
  rustc --edition 2024 --target "$target" --crate-type lib --emit obj -O -C panic=abort \
    -o "$stand_ins/unwind.o" platforms/android/stand-ins/unwind.rs
  echo 'INPUT(unwind.o)' >"$stand_ins/libunwind.a"
  # The linker is set for every crate, since one of the dependencies also builds as a library.
  "$@" --config "target.$target.linker='rust-lld'" --config "target.$target.rustflags=['-L', '$stand_ins']" \
    -- -C link-args="-z max-page-size=16384 --no-as-needed ${libraries[*]}"
}

# Compiles the Java files given to a classes.dex in the package's folder.
compile_java() {
  local jars=/usr/share/java class
  mkdir -p "$work/api/source"
  awk -v folder="$work/api/source" '
    $1 == "package" { file = folder "/" $4 ".java" }
    file { print > file }' platforms/android/stand-ins/classes.txt
  javac --release 8 -Xlint:-options -d "$work/api/classes" "$work"/api/source/*.java
  javac --release 8 -Xlint:-options -classpath "$work/api/classes" -d "$work/classes" "$@"

  # This dexer reads nothing newer than Java 7, and JDK 20 writes nothing older than Java 8. With no
  # lambdas the code is the same in both, so each class's version, in its eighth byte, is set to 51.
  while IFS= read -r -d '' class; do
    printf '\x33' | dd of="$class" bs=1 seek=7 conv=notrunc status=none
  done < <(find "$work/classes" -name '*.class' -print0)
  java -classpath "$jars/com.android.tools.build.builder.jar:$jars/guava.jar" com.android.dx.command.Main \
    --dex --output="$work/package/classes.dex" "$work/classes"
}
