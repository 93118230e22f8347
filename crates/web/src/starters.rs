//! The programs to start from.

use slam_tutor::Starter;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::html::{escape, problem};

/// The starter in this `language`, with buttons to copy it and to save it.
#[wasm_bindgen]
#[must_use]
pub fn starter(language: &str) -> String {
    let Some(Starter { file_name, source, .. }) =
        Starter::ALL.iter().find(|it| it.language == language)
    else {
        return problem("there is no such starter", "");
    };
    format!(
        "<div class=row>\
         <button type=button class=main data-download=source data-name={file_name}>Save as {file_name}</button>\
         <button type=button data-copy=source>Copy it</button></div>\
         <pre id=source tabindex=0>{}</pre>",
        escape(source)
    )
}
