fn main() {
    // The embedding macros notice edits to known files, but not new files.
    for folder in ["locales", "static", "themes"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
