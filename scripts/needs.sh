# shellcheck shell=bash
# For other scripts to source: `need PACKAGE...` sees to it that these Debian packages are there.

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
    read -r -p "Install ${missing[*]} with sudo apt-get? [y/N] " answer || true
    if [[ $answer != [yY]* ]]; then
      echo "Not installed: ${missing[*]}" >&2
      return 1
    fi
    root=(sudo)
  fi
  "${root[@]}" apt-get update -qq
  "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
