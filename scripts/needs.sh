# shellcheck shell=bash
# For other scripts to source, from the root of the repository.

# Sees to it that these Debian packages are installed.
need() {
  local missing=() package answer root=()
  if ! command -v apt-get >/dev/null; then
    echo "This needs your system's equivalents of these Debian packages: $*" >&2
    return
  fi
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  if ((EUID != 0)); then
    # A CI runner has nobody to ask.
    [[ ${CI:-} == true ]] || read -r -p "Install ${missing[*]} with sudo apt-get? [y/N] " answer || true
    if [[ ${CI:-} != true && ${answer:-} != [yY]* ]]; then
      echo "Not installed: ${missing[*]}" >&2
      return 1
    fi
    root=(sudo)
  fi
  "${root[@]}" apt-get update -qq
  "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Sees to it that `cargo` can build for TARGET: by rustup, or where that has no such target by
# conda-forge's build of the oldest Rust that the project supports. It may change PATH, and it
# sets CARGO_TARGET_DIR.
need_target() {
  local target=$1 oldest=1.93.1 spare=${XDG_CACHE_HOME:-$HOME/.cache}/trilumen/rust verb=create
  local library=rust-std-$target folder=$target
  # conda-forge has this target's standard library only as source, which platforms/windows/ builds.
  [[ $target != *-windows-gnu ]] || library=rust-src folder=src

  export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
  [[ -d $(rustc --print sysroot)/lib/rustlib/$target ]] && return
  if [[ ! -d $spare/lib/rustlib/$folder ]]; then
    rustup target add "$target" 2>/dev/null && return
    if ! command -v micromamba >/dev/null; then
      echo "This needs Rust's $target target: install rustup, or micromamba." >&2
      return 1
    fi
    [[ -d $spare/conda-meta ]] && verb=install
    micromamba "$verb" --yes --quiet --prefix "$spare" --channel conda-forge "rust=$oldest" "$library=$oldest"
  fi
  # A folder of its own, or the two compilers would keep rebuilding each other's work.
  export PATH=$spare/bin:$PATH CARGO_TARGET_DIR=$CARGO_TARGET_DIR/oldest
}

# Puts conda-forge's PACKAGE first on the PATH, and installs it if this is the first time.
use_from_conda() {
  local package=$1 folder=${XDG_CACHE_HOME:-$HOME/.cache}/trilumen/$1
  if [[ ! -d $folder/bin ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "This needs a recent $package: install it, or micromamba." >&2
      return 1
    fi
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$package"
  fi
  PATH=$folder/bin:$PATH
}

# Sees to it that Node.js of at least the version LEAST, and the packages in package.json, are there.
need_node() {
  local least=$1
  # Debian's npm brings hundreds of packages with it, so conda-forge's is preferred.
  command -v npm >/dev/null || command -v micromamba >/dev/null || need nodejs npm
  has_node "$least" || use_from_conda nodejs
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}

has_node() {
  command -v npm >/dev/null && (($(node --print 'parseInt(process.versions.node)') >= $1))
}

# Prints the folder that holds the source of CRATE, at the version in Cargo.lock.
crate_folder() {
  cargo metadata --locked --format-version 1 |
    grep -o "\"manifest_path\":\"[^\"]*[/\\]$1-[0-9][^\"]*" | sed 's/^"manifest_path":"//; s/Cargo.toml$//'
}

# Prints the licences that go with any package of the app.
licences() {
  cargo run --quiet --locked --profile tools --package tools -- licences
}
