use qiyuan_maze::{Algorithm, Search, Shape};
use qiyuan_play::{Explain, Language, tr};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    Making(Algorithm),
    Search(Search),
}

impl Subject {
    /// What can be watched on a maze of this shape.
    pub fn all(shape: Shape) -> Vec<Subject> {
        let algorithms = Algorithm::ALL.iter().copied().filter(|algorithm| algorithm.suits(shape));
        Search::KINDS.iter().copied().map(Subject::Search).chain(algorithms.map(Subject::Making)).collect()
    }

    /// The next of this kind after the one that is `watched`, so that one key goes through them all; or else this one.
    pub(crate) fn or_after(self, watched: Option<Subject>, shape: Shape) -> Subject {
        let mut alike = Subject::all(shape);
        alike.retain(|subject| std::mem::discriminant(subject) == std::mem::discriminant(&self));
        alike
            .iter()
            .position(|&other| Some(other) == watched)
            .map_or(self, |index| alike[(index + 1) % alike.len()])
    }
}

impl Explain for Subject {
    fn explain(&self, language: Language) -> String {
        match self {
            Subject::Making(algorithm) => {
                tr!(language, "maze-making-with", algorithm = algorithm.explain(language))
            }
            Subject::Search(search) => search.explain(language),
        }
    }
}
