//! How a type crosses to JavaScript.

/// Makes plain data of each type: it is written as JSON, and in tests has a TypeScript declaration.
/// After `Deserialize:`, it is read from JSON instead.
#[macro_export]
macro_rules! wire {
    ($direction:ident: $($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::$direction)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        $item
    )*};
    ($($item:item)*) => { $crate::wire! { Serialize: $($item)* } };
}

/// In a test: asserts that the file of this name in `lib/shared/generated` has `imports`, then declares these types.
/// With `UPDATE_TYPES=1` it rewrites the file.
#[macro_export]
#[doc(hidden)]
macro_rules! typescript {
    ($file:literal, $imports:literal: $($name:ty),* $(,)?) => {
        use ts_rs::TS;
        let declarations = [$(format!("{}export {}\n", <$name>::docs().unwrap_or_default(), <$name>::decl())),*];
        // No count or duration comes near 2^53, so they cross as plain numbers.
        let declarations = declarations.join("\n").replace("bigint", "number");
        let generated = format!("// Generated from {}. Do not edit.\n{}\n{declarations}", file!(), $imports);
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../lib/shared/generated/", $file, ".d.ts");
        if std::env::var_os("UPDATE_TYPES").is_some() {
            std::fs::write(path, &generated).unwrap();
        }
        assert!(std::fs::read_to_string(path).unwrap() == generated, "run `UPDATE_TYPES=1 cargo test`");
    };
}
