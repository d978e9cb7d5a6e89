//! An engine with other weights or search parameters than the built-in ones.

use std::fs;
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Context, Error, Result};
use qiyuan_engine::tuning::{self, Parameters, Weights};
use qiyuan_engine::{Engine, Level};

/// Written `weights=FILE,futility_margin=30`, or `default`.
#[derive(Clone)]
pub struct Variation {
    pub weights: Arc<Weights>,
    pub parameters: Parameters,
    /// Only a duel plays at a level, or gives one side other nodes.
    pub level: Option<Level>,
    pub nodes: Option<u64>,
}

impl Variation {
    /// With a hash table that suits searches of `nodes`: a small one stays in cache.
    pub fn engine(&self, nodes: u64) -> Engine {
        let mut engine = tuning::engine(Arc::clone(&self.weights), self.parameters.clone());
        engine.set_hash_bytes((nodes as usize).saturating_mul(32).min(Engine::DEFAULT_HASH_BYTES));
        engine
    }
}

impl FromStr for Variation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Variation> {
        let mut variation = Variation {
            weights: Weights::built_in(),
            parameters: Parameters::default(),
            level: None,
            nodes: None,
        };
        for setting in text.split(',').filter(|&setting| setting != "default") {
            let (name, value) =
                setting.split_once('=').with_context(|| format!("{setting} is not NAME=VALUE"))?;
            if name == "weights" {
                let bytes = fs::read(value).with_context(|| format!("cannot read {value}"))?;
                let weights = Weights::from_bytes(&bytes)
                    .with_context(|| format!("{value} is not a file of weights"))?;
                variation.weights = Arc::new(weights);
            } else if name == "nodes" {
                variation.nodes = Some(value.parse().with_context(|| format!("{value} is not a number"))?);
            } else if name == "level" {
                variation.level = Some(value.parse().ok().and_then(Level::new).context("a level is 1 to 8")?);
            } else {
                let parameter = variation
                    .parameters
                    .named(name)
                    .with_context(|| format!("no parameter is called {name}"))?;
                *parameter = value.parse().with_context(|| format!("{value} is not a number"))?;
            }
        }
        Ok(variation)
    }
}
