//! A script as a Jupyter notebook, with a heading and a cell for each `# %%` line.

use serde_json::{Value, json};

pub fn of(script: &str) -> String {
    // A user's text holds no bare line break, so it cannot begin a cell.
    let sections = script.split("\n# %% ").enumerate().flat_map(|(index, section)| {
        let (heading, code) = match section.split_once('\n') {
            Some((title, code)) if index > 0 => (format!("## {title}"), code),
            _ => ("# Backprop Playground".into(), section),
        };
        [heading_cell(&heading), code_cell(code.trim())]
    });
    let kernel = json!({ "name": "python3", "display_name": "Python 3", "language": "python" });
    let cells: Vec<Value> = sections.collect();
    json!({ "nbformat": 4, "nbformat_minor": 4, "metadata": { "kernelspec": kernel }, "cells": cells })
        .to_string()
}

fn heading_cell(source: &str) -> Value {
    json!({ "cell_type": "markdown", "metadata": {}, "source": source })
}

fn code_cell(source: &str) -> Value {
    json!({ "cell_type": "code", "metadata": {}, "source": source, "execution_count": null, "outputs": [] })
}
