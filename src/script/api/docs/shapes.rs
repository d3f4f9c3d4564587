//! Finds every kind of table and function that the API has.

use crate::rules::schema::{Field, NEXT_LEVEL, Presence, Shape, Ty};
use crate::script::api::check::Signature;
use crate::script::api::schema::{BOT, DECLARATIONS, GAME_FUNCTIONS, PLAY_METHODS, TEST_GLOBALS};
use crate::script::api::verbs;

fn all_signatures() -> impl Iterator<Item = &'static Signature> {
    verbs::all().map(|verb| &verb.signature).chain(GAME_FUNCTIONS).chain(TEST_GLOBALS).chain(PLAY_METHODS)
}

/// Every shape that the API uses, in order of first use.
pub fn all_shapes() -> Vec<&'static Shape> {
    let mut shapes = Vec::new();
    for declaration in DECLARATIONS {
        collect(&Ty::Record(declaration.shape), &mut shapes);
    }
    collect(&NEXT_LEVEL, &mut shapes);
    collect(&BOT, &mut shapes);
    for field in all_signatures().flat_map(|signature| signature.params.iter().chain(&signature.returns)) {
        collect(&field.ty, &mut shapes);
    }
    shapes
}

fn collect(ty: &Ty, shapes: &mut Vec<&'static Shape>) {
    match *ty {
        Ty::List(inner) | Ty::Map(_, inner) => collect(inner, shapes),
        Ty::Either(options) => options.iter().for_each(|option| collect(option, shapes)),
        Ty::Record(shape) if shapes.iter().all(|known| known.name != shape.name) => {
            shapes.push(shape);
            shape.fields().for_each(|field| collect(&field.ty, shapes));
        }
        _ => {}
    }
}

/// A field's description, followed by its default unless that is empty.
pub fn description(field: &Field) -> String {
    match field.presence {
        Presence::Default("{}" | "[]" | "\"\"") | Presence::Optional | Presence::Required => {
            field.doc.to_owned()
        }
        Presence::Default(json) => format!("{} Default: `{json}`.", field.doc),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Json;

    #[test]
    fn every_default_is_valid_json() {
        let params = all_signatures().flat_map(|signature| signature.params);
        for field in all_shapes().into_iter().flat_map(Shape::fields).chain(params) {
            if let Presence::Default(json) = field.presence {
                assert!(json.parse::<Json>().is_ok(), "the default of `{}` is {json}", field.name);
            }
        }
    }
}
