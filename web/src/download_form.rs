//! Save as, where saving is a download: a form for the name and the format, if there is a choice of formats.

use std::rc::Rc;

use qiyuan_play::*;

#[derive(Clone)]
struct Download {
    request: FileRequest,
    /// Without the extension.
    name: String,
    extension: &'static str,
}

pub fn ask(suggested: &FileId, request: &FileRequest) -> Effect {
    let (name, extension) = (suggested.name(), suggested.extension());
    let name = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem).to_owned();
    match extensions(request).find(|&known| known == extension).filter(|_| extensions(request).count() > 1) {
        Some(extension) => Effect::ShowForm(Download { request: request.clone(), name, extension }.draft()),
        None => (request.then)(suggested.name().into()),
    }
}

fn extensions(request: &FileRequest) -> impl Iterator<Item = &'static str> {
    request.filters.iter().flat_map(|(_, extensions)| extensions).copied()
}

impl Download {
    fn draft(self) -> Draft {
        Draft::for_any_game(move |ui| self.form(ui.language))
    }

    fn form(&self, language: Language) -> Form {
        let (label, unnamed) = (tr!(language, "web-file-name"), self.clone());
        let set = Rc::new(move |name: &str| {
            Effect::Edit(Download { name: name.replace(['/', '\\'], "-"), ..unnamed.clone() }.draft())
        });
        let name = Control::Text { value: self.name.clone(), placeholder: label.clone(), is_live: true, set };
        let format = Field::choice(
            tr!(language, "web-format"),
            extensions(&self.request),
            self.extension,
            str::to_uppercase,
            |extension| Effect::Edit(Download { extension, ..self.clone() }.draft()),
        );
        let ending = format!(".{}", self.extension);
        let stem = self.name.trim().trim_end_matches(&ending);
        let save =
            Action::new(tr!(language, "web-download"), (self.request.then)(format!("{stem}{ending}").into()));
        let title = self.request.title.trim_end_matches('…').to_owned();
        Form {
            submit: Some(save.enabled(!stem.is_empty())),
            ..Form::new(title, vec![Field::new(label, name), format])
        }
    }
}
