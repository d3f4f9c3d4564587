//! Writes the schema as a Markdown page.

use super::completion::lua_type;
use super::{
    DECLARATIONS, EventSpec, Field, PLAY_METHODS, Presence, Signature, TEST_GLOBALS, Ty, all_shapes,
    event_spec,
};
use crate::script::{ctx, loader, verbs};
use crate::sim::{ENGINE_STATS, EventKind};

pub fn reference_page() -> String {
    let mut page = vec![
        "# Lua API reference".to_owned(),
        "Generated from the schema by `rebote api`. [Scripting](scripting.md) explains how the parts fit together. \
         A `?` marks what can be left out or can be nil."
            .to_owned(),
        "## Declaring".to_owned(),
    ];
    for declaration in DECLARATIONS {
        page.push(format!("### `game.{}(id, definition)`\n\n{}", declaration.function, declaration.doc));
        page.push(table(declaration.shape.fields()));
    }
    page.push(format!("### Other functions\n\n{}", functions("game.", loader::HELPERS)));

    page.push("## Events\n\nA handler is `function(ctx, event)`. Every event has these fields, which a handler may change:".to_owned());
    page.push(table(EventSpec::ADJUSTABLE));
    for &kind in EventKind::BUILT_IN.iter().chain(&[EventKind::Custom]) {
        let EventSpec { shape, doc } = event_spec(kind);
        let title = if kind == EventKind::Custom {
            "A pack's own events".to_owned()
        } else {
            format!("`{}`", kind.name())
        };
        page.push(format!("### {title}\n\n{doc}"));
        page.extend(shape.fields().next().map(|_| table(shape.fields())));
    }

    page.push(format!("## `ctx`\n\n{}", table(ctx::PROPERTIES.iter().map(|property| &property.field))));
    for (title, verbs) in verbs::GROUPS {
        page.push(format!("### {title}\n\n{}", functions("ctx:", verbs.iter().map(|verb| &verb.signature))));
    }

    let stats = ENGINE_STATS.iter().map(|stat| {
        format!("\n| `{}` | {} | {} to {} | {} |", stat.name, stat.default, stat.min, stat.max, stat.doc)
    });
    page.push(format!(
        "## Stats\n\n| stat | default | range | meaning |\n| --- | --- | --- | --- |{}",
        stats.collect::<String>()
    ));

    let about_tests =
        "`rebote test` runs each `tests/*.lua`. A file whose name starts with `_` is a helper for `require`.";
    page.push(format!(
        "## Tests\n\n{about_tests}\n\n{}\n{}",
        functions("", TEST_GLOBALS),
        functions("play:", PLAY_METHODS)
    ));

    page.push("## Tables".to_owned());
    for shape in all_shapes()
        .into_iter()
        .filter(|shape| DECLARATIONS.iter().all(|known| known.shape.name != shape.name))
    {
        page.push(format!("### {}\n\n{}", shape.name, table(shape.fields())));
    }
    page.join("\n\n") + "\n"
}

fn table<'a>(fields: impl IntoIterator<Item = &'a Field>) -> String {
    let rows = fields.into_iter().map(|field| {
        let default = match field.presence {
            Presence::Default("{}" | "[]" | "\"\"") | Presence::Optional | Presence::Required => {
                String::new()
            }
            Presence::Default(json) => format!(" Default: `{json}`."),
        };
        format!("\n| `{}` | {} | {}{default} |", marked(field), describe(&field.ty), field.doc)
    });
    format!("| field | type | meaning |\n| --- | --- | --- |{}", rows.collect::<String>())
}

fn functions<'a>(prefix: &str, signatures: impl IntoIterator<Item = &'a Signature>) -> String {
    let items = signatures.into_iter().map(|Signature { name, params, returns, doc }| {
        let names: Vec<_> = params.iter().map(marked).collect();
        let params = params
            .iter()
            .map(|param| format!("\n  - `{}` ({}): {}", param.name, describe(&param.ty), param.doc));
        let result = returns.iter().map(|result| {
            format!("\n  - Returns `{}` ({}): {}", marked(result), describe(&result.ty), result.doc)
        });
        format!(
            "- **`{prefix}{name}({})`** {doc}{}",
            names.join(", "),
            params.chain(result).collect::<String>()
        )
    });
    items.collect::<Vec<_>>().join("\n")
}

fn marked(field: &Field) -> String {
    format!("{}{}", field.name, if field.presence == Presence::Required { "" } else { "?" })
}

fn describe(ty: &Ty) -> String {
    match *ty {
        Ty::Integer(min, max) if max < 100_000 => format!("integer, {min} to {max}"),
        Ty::Number(min, max) if max < 1e5 => format!("number, {min} to {max}"),
        Ty::Color => "colour".to_owned(),
        Ty::Handle => "handle".to_owned(),
        Ty::Id(category) => format!("{} id", category.noun()),
        Ty::List(item) => format!("list of {}", describe(item)),
        Ty::Map(_, item) => format!("table of {}", describe(item)),
        Ty::Record(shape) => format!("[{}](#{})", shape.name, shape.name.to_lowercase()),
        Ty::Either(options) => options.iter().map(describe).collect::<Vec<_>>().join(" or "),
        Ty::Function(signature) => format!("`{}`", signature.replace('|', "\\|")),
        Ty::Handlers => "table of functions".to_owned(),
        Ty::Plain => "plain data".to_owned(),
        _ => lua_type(ty).replace('|', " or "),
    }
}
