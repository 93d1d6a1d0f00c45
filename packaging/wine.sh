# Sourced by .ci/windows: Windows Python under Wine, set up once and kept in a cache folder.
# Tried on Debian 12 with Wine 8.0. Each repair below is for something that this Wine lacks.

cache=${CROUPIER_WINE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/croupier-wine}
python_version=3.11 # later ones call CopyFile2 and WMI, and abort
export WINEPREFIX=$cache/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe=d;winedbg.exe=d' # no dialogs
drive=$WINEPREFIX/drive_c

# Windows Python cannot start on this shell's own files or terminal, so it is given pipes.
windows() {
  true | wine "$@" 2>&1 | cat
}

install_wine() {
  if ! command -v wine >/dev/null || ! command -v ld >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends wine wine64 binutils
  fi
}

# Wine's daemons keep what they inherit, so a pipeline that started them would never end.
start_wine() {
  mkdir -p "$WINEPREFIX"
  wineserver -p600 </dev/null &>"$cache/boot.log" || true # it fails if one is running
  trap 'wineserver -k' EXIT # it ends only this prefix's programs
  wineboot </dev/null &>>"$cache/boot.log"
}

# python.org's Python has these in one file. conda's leaves each with its own package.
gather_python_licences() {
  python3 - "$cache"/conda/conda-meta/*.json <<'PYTHON'
import json, pathlib, sys
for record in sys.argv[1:]:
    package = json.loads(pathlib.Path(record).read_text())
    if any(name.endswith(".dll") for name in package["files"]):
        print(f"==== {package['name']} {package['version']}: {package['license']}\n")
        for path in sorted(pathlib.Path(package["extracted_package_dir"]).glob("info/licenses/**/*")):
            if path.is_file() and path.suffix.lower() not in (".rtf", ".docx", ".pdf"):
                print(path.read_text(errors="replace"))
PYTHON
}

set_up_python() {
  [[ -e $drive/ready ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "Install micromamba first. It fetches Python for Windows from conda-forge." >&2
    exit 1
  fi
  windows winecfg -v win10

  # Wine links Desktop and Documents to the real home folder, where no check should write.
  for folder in "$drive"/users/*/*; do
    if [[ -L $folder ]]; then rm "$folder" && mkdir "$folder"; fi
  done

  rm -rf "$cache/conda" "$drive/python"
  micromamba create -qy -p "$cache/conda" --platform win-64 -c conda-forge "python=$python_version"
  rm -rf "$cache/conda/lib" "$cache/conda/bin" # laid out for Linux, and `lib` would hide `Lib`
  cp -rL "$cache/conda" "$drive/python"
  gather_python_licences >"$drive/python/LICENSE.txt"

  # Libraries written in Rust, such as calamine, import this DLL.
  printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$cache/prng.def"
  ld -m i386pep --shared -e 0 -o "$drive/windows/system32/bcryptprimitives.dll" "$cache/prng.def"
  touch "$drive/ready"
}

# Windows' pip installs only from these, so that Wine needs no network settings of its own.
# This machine's pip reads markers as Linux, so what only Windows needs is named.
fetch_wheels() {
  [[ -x $cache/pip/bin/pip ]] || python3 -m venv "$cache/pip"
  "$cache/pip/bin/pip" download -q -d "$drive/wheels" --only-binary=:all: \
    --platform win_amd64 --python-version "$python_version" \
    "$1" hatchling editables colorama tzdata pefile pywin32-ctypes
}

offline() {
  PIP_CONFIG_FILE=nul PIP_NO_INDEX=1 PIP_FIND_LINKS='C:\wheels' windows "$@"
}

windows_python() {
  WINEPATH='C:\python\Library\bin' offline 'C:\python\python.exe' "$@" # conda's DLLs lie there
}

set_up_tests() {
  [[ -d $drive/tests ]] || windows_python -m venv 'C:\tests'
  offline 'C:\tests\Scripts\python.exe' -m pip install -q --no-compile -e '.[test]'
}

windows_pytest() {
  windows 'C:\tests\Scripts\python.exe' -m pytest -q -p no:cacheprovider "$@"
}
