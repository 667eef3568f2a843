//! The toolchains that are fetched when PATH has none.

pub(super) struct Pin {
    /// What would have served, had it been on PATH.
    pub wanted: &'static str,
    pub program: &'static str,
    /// The toolchain's root among the unpacked files.
    pub root: &'static str,
    pub archives: &'static [Archive],
}

/// A linux-64 package of conda-forge.
pub(super) struct Archive {
    pub file: &'static str,
    pub sha256: &'static str,
}

impl Pin {
    /// Why it is needed.
    pub fn absence(&self) -> String {
        let other = which::which(self.program).map(|found| format!(" ({} is another version)", found.display()));
        format!("{} is not on PATH{}", self.wanted, other.unwrap_or_default())
    }
}

pub(super) const GO: Pin = Pin {
    wanted: "Go 1.26",
    program: "go",
    root: "go",
    archives: &[Archive {
        file: "go-1.26.3-h1a1113d_0.conda",
        sha256: "79ca91d63d14f0eb151a6e3e199b880e277e8485083f7001321b6c3178f877da",
    }],
};

pub(super) const DOTNET: Pin = Pin {
    wanted: "the .NET 10 SDK",
    program: "dotnet",
    root: "lib/dotnet",
    archives: &[
        Archive {
            file: "dotnet-sdk-10.0.401-h4e4d5bb_0.conda",
            sha256: "251259a701fdef459cddfae14f538cc39be8c355212315b2f4c782dbcfb786e9",
        },
        Archive {
            file: "dotnet-runtime-10.0.12-h4e4d5bb_0.conda",
            sha256: "ac880a50aae514ba09137f26e29f80962bf575b07e3fd52fb7cfc591b5090063",
        },
    ],
};
