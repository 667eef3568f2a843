name: Toolchains
description: Installs Go and .NET, and lets tests have network namespaces of their own.
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version: 1.26.x
        cache: false
    - uses: actions/setup-dotnet@v5
      with:
        dotnet-version: 10.0.x
    - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      shell: bash
