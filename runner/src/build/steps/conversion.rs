//! A package's C# and facts, keyed on its tree, its imports' facts and the converter's source.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use gosharp_converter::{self as converter, Facts, Input, Output, SourceFile};
use serde::{Deserialize, Serialize};

use super::panics::isolate;
use super::trees::Tree;
use crate::build::memo::Stop;
use crate::build::pipeline::Pipeline;
use crate::build::{Failure, Stage};
use crate::cache::Key;
use crate::error::{Context, Error, Result};
use crate::files;
use crate::load::Package;

const KIND: &str = "conversions";
const SUMMARY: &str = "summary.json";
const FACTS: &str = "facts.json";
const ORIGINS: &str = "origins.json";

pub struct Conversion {
    /// Holds the C# files.
    pub folder: PathBuf,
    pub summary: Summary,
    facts: OnceLock<Result<Facts>>,
}

/// All that later steps read of a conversion when they are cached themselves.
#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub files: Vec<String>,
    pub text_digest: Key,
    facts_digest: Key,
}

pub async fn convert(
    pipeline: &Pipeline,
    package: Arc<Package>,
    tree: Arc<Tree>,
    imports: Vec<Arc<Conversion>>,
) -> Result<Conversion, Stop> {
    let mut key = Key::builder();
    key.add(env!("GOSHARP_CONVERTER_HASH")).add(tree.digest).add(package.embeds_digest);
    let key = key.add_all(imports.iter().map(|import| import.summary.facts_digest)).finish();
    if let Some(folder) = pipeline.cache.get(KIND, key) {
        return Ok(Conversion::open(folder)?);
    }

    let _slot = pipeline.slot().await;
    let (cache, path) = (pipeline.cache.clone(), package.path.clone());
    let work = move || {
        let imports = imports.iter().map(|import| import.facts()).collect::<Result<Vec<_>>>()?;
        let input = Input { tree: &files::read(&tree.file)?, imports: &imports, embeds: &package.embeds };
        let output = converter::convert(input).map_err(|error| refusal(&package.path, &error))?;
        let conversion = Conversion::open(cache.get_or_fill(KIND, key, |folder| store(&output, folder))?)?;
        Ok(Conversion { facts: Ok(output.facts).into(), ..conversion })
    };
    isolate(work).await?.unwrap_or_else(|panic| {
        let message = format!("the converter panicked: {panic}");
        Err(Failure::new(Stage::Convert, &path, &message, &format!("internal error: {message}")).into())
    })
}

fn refusal(package: &str, error: &converter::Error) -> Failure {
    let details = error.to_string();
    let failure = Failure::new(Stage::Convert, package, &details, &details);
    match error {
        converter::Error::Unsupported { position, construct } => {
            Failure { position: Some(position.clone()), message: format!("not supported: {construct}"), ..failure }
        }
        _ => failure,
    }
}

fn store(output: &Output, folder: &Path) -> Result<()> {
    let names: Vec<_> = output.files.iter().map(|file| file.name.clone()).collect();
    let facts = serde_json::to_vec(&output.facts).or_internal("writing a package's facts")?;
    let summary = Summary {
        text_digest: Key::builder().add_all(&names).add_all(output.files.iter().map(|file| &file.text)).finish(),
        facts_digest: Key::of(&facts),
        files: names,
    };
    output.files.iter().try_for_each(|file| files::write(&folder.join(&file.name), &file.text))?;
    files::write_json(&folder.join(ORIGINS), &output.files.iter().map(|file| &file.origins).collect::<Vec<_>>())?;
    files::write(&folder.join(FACTS), facts)?;
    files::write_json(&folder.join(SUMMARY), &summary)
}

impl Conversion {
    fn open(folder: PathBuf) -> Result<Self> {
        Ok(Self { summary: files::read_json(&folder.join(SUMMARY))?, folder, facts: OnceLock::new() })
    }

    fn facts(&self) -> Result<&Facts> {
        self.facts.get_or_init(|| files::read_json(&self.folder.join(FACTS))).as_ref().map_err(Error::clone)
    }

    /// One file for each Go file, then the package's machinery.
    pub fn sources(&self) -> Result<Vec<SourceFile>> {
        let origins: Vec<_> = files::read_json(&self.folder.join(ORIGINS))?;
        let source = |(name, origins): (&String, _)| {
            let path = self.folder.join(name);
            Ok(SourceFile { name: name.clone(), text: std::fs::read_to_string(&path).at(&path)?, origins })
        };
        self.summary.files.iter().zip(origins).map(source).collect()
    }
}
