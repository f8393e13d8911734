//! Serves the modules in `static/js/` as three files, because each request costs a browser milliseconds and a round trip.
//!
//! A bundle is its modules' text in the order in which they would run, so their top-level names must differ.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use regex::{Captures, Regex};

/// Each takes in what it imports, unless an earlier one has.
const ENTRIES: [&str; 3] = ["common.js", "app.js", "controls.js"];
const FOLDER: &str = "js/";

pub struct Bundles {
    /// A whole `import` statement, with its names and its file.
    import: Regex,
    /// Any quoted path to a module, with its folder and its file.
    path: Regex,
    entry_of: HashMap<String, &'static str>,
    texts: HashMap<&'static str, String>,
}

#[derive(Default)]
struct Bundle {
    /// The names that it takes from each earlier bundle.
    imports: BTreeMap<&'static str, BTreeSet<String>>,
    code: String,
}

impl Bundles {
    /// `read` gives the text of an asset.
    pub fn new(read: fn(&str) -> Option<String>) -> Self {
        let pattern = |source| Regex::new(source).expect("the pattern is valid");
        let mut bundles = Self {
            import: pattern(r#"(?m)^import (?:\{([^}]*)\} from )?"\./([a-z-]+\.js)";\r?\n"#),
            path: pattern(r#""((?:\.\./)+js/|\./)([a-z-]+\.js)""#),
            entry_of: HashMap::new(),
            texts: HashMap::new(),
        };
        for entry in ENTRIES {
            let mut bundle = Bundle::default();
            bundles.take_in(entry, entry, &mut bundle, read);
            bundles.texts.insert(entry, bundle.into_text());
        }
        bundles
    }

    /// What to serve for the script `name`, which imports bundles in place of their modules.
    pub fn served(&self, name: &str, source: &str) -> String {
        let file = name.strip_prefix(FOLDER);
        let bundle = file.and_then(|file| self.texts.get(file));
        let redirect = |path: &Captures| match self.entry_of.get(&path[2]) {
            Some(entry) if file.is_some() || &path[1] != "./" => format!("\"{}{entry}\"", &path[1]),
            _ => path[0].to_owned(),
        };
        let text = bundle.map_or(source, String::as_str);
        self.path.replace_all(text, redirect).into_owned()
    }

    fn take_in(
        &mut self,
        module: &str,
        entry: &'static str,
        bundle: &mut Bundle,
        read: fn(&str) -> Option<String>,
    ) {
        self.entry_of.insert(module.to_owned(), entry);
        let source = read(&format!("{FOLDER}{module}")).unwrap_or_default();
        for found in Vec::from_iter(self.import.captures_iter(&source)) {
            let (names, imported) = (found.get(1).map_or("", |names| names.as_str()), &found[2]);
            match self.entry_of.get(imported) {
                None => self.take_in(imported, entry, bundle, read),
                Some(owner) if *owner != entry => bundle.import(names, owner),
                Some(_) => {}
            }
        }
        let code = self.import.replace_all(&source, "");
        bundle.code.extend(["\n// ", module, "\n", &code]);
    }
}

impl Bundle {
    fn import(&mut self, names: &str, entry: &'static str) {
        let names = names
            .split([',', ' ', '\r', '\n'])
            .filter(|name| !name.is_empty());
        self.imports
            .entry(entry)
            .or_default()
            .extend(names.map(str::to_owned));
    }

    fn into_text(self) -> String {
        let statements = self.imports.into_iter().map(|(entry, names)| {
            let names = Vec::from_iter(names).join(", ");
            format!("import {{ {names} }} from \"./{entry}\";\n")
        });
        statements.chain([self.code]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(name: &str) -> Option<String> {
        let source = match name {
            "js/common.js" => "import \"./dom.js\";\n",
            "js/dom.js" => "export const [find, on] = [];\n",
            "js/app.js" => {
                "import { box } from \"./box.js\";\nimport { find } from \"./dom.js\";\nimport(\"./menu.js\");\n"
            }
            "js/box.js" => "import { find, on } from \"./dom.js\";\r\nexport let box;\n",
            "js/controls.js" => "import \"./menu.js\";\n",
            _ => return None,
        };
        Some(source.to_owned())
    }

    #[test]
    fn a_bundle_runs_its_modules_in_order_and_imports_each_name_once() {
        assert_eq!(
            Bundles::new(read).served("js/app.js", ""),
            "import { find, on } from \"./common.js\";\n\n// box.js\nexport let box;\n\n// app.js\nimport(\"./controls.js\");\n"
        );
    }

    #[test]
    fn another_folder_imports_bundles_and_keeps_its_own_namesakes() {
        assert_eq!(
            Bundles::new(read).served("panel/a.js", r#""../js/box.js" "./box.js" "../js/lone.js""#),
            r#""../js/app.js" "./box.js" "../js/lone.js""#
        );
    }
}
