name: Rust
description: Installs the one version of Rust that every job uses, so that a new lint breaks no build.

runs:
  using: composite
  steps:
    - shell: bash
      env:
        VERSION: 1.95.0
      run: |
        rustup toolchain install "$VERSION" --profile minimal --component clippy,rustfmt --no-self-update
        echo "RUSTUP_TOOLCHAIN=$VERSION" >>"$GITHUB_ENV"
