//! An engine with other weights or search parameters than the built-in ones.

use std::fmt;
use std::fs;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Context, Error, Result};
use qiyuan_engine::Engine;
use qiyuan_engine::tuning::{self, Parameters, Weights};

/// Written `weights=FILE,futility_margin=30`, or `default`.
#[derive(Clone)]
pub struct Variation {
    pub weights: Arc<Weights>,
    pub parameters: Parameters,
    weights_file: Option<String>,
}

impl Variation {
    /// With a hash table that suits searches of `nodes`: a small one stays in cache.
    pub fn engine(&self, nodes: u64) -> Engine {
        let mut engine = tuning::engine(Arc::clone(&self.weights), self.parameters.clone());
        engine.set_hash_bytes((nodes as usize).saturating_mul(32).min(Engine::DEFAULT_HASH_BYTES));
        engine
    }
}

/// Reads back as the same variation.
impl fmt::Display for Variation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut parameters = self.parameters.clone();
        let setting = |name: &&str| format!("{name}={}", parameters.named(name).expect("its own name"));
        let weights = self.weights_file.iter().map(|file| format!("weights={file}"));
        out.write_str(&weights.chain(Parameters::NAMES.iter().map(setting)).collect::<Vec<_>>().join(","))
    }
}

impl Hash for Variation {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.to_string(), Weights::clone(&self.weights).into_bytes()).hash(hasher);
    }
}

impl FromStr for Variation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Variation> {
        let mut variation =
            Variation { weights: Weights::built_in(), parameters: Parameters::default(), weights_file: None };
        for setting in text.split(',').filter(|&setting| setting != "default") {
            let (name, value) =
                setting.split_once('=').with_context(|| format!("{setting} is not NAME=VALUE"))?;
            if name == "weights" {
                let bytes = fs::read(value).with_context(|| format!("cannot read {value}"))?;
                let weights = Weights::from_bytes(&bytes)
                    .with_context(|| format!("{value} is not a file of weights"))?;
                variation.weights = Arc::new(weights);
                variation.weights_file = Some(value.to_owned());
            } else {
                let parameter = variation
                    .parameters
                    .named(name)
                    .with_context(|| format!("no parameter is called {name}"))?;
                *parameter = value
                    .parse()
                    .ok()
                    .filter(|number: &f32| number.is_finite())
                    .with_context(|| format!("{value} is not a number"))?;
            }
        }
        Ok(variation)
    }
}
