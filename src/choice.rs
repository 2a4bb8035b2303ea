//! Settings that take one of a few named values.

/// Declares an enum whose variants are written in camelCase in JSON, and lists them in `ALL`,
/// so that the page's menus and the tests learn of a new variant by themselves.
macro_rules! choice {
    ($(#[$about:meta])* pub enum $name:ident { $($(#[$detail:meta])* $variant:ident),+ $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, tsify::Tsify)]
        #[serde(rename_all = "camelCase")]
        pub enum $name { $($(#[$detail])* $variant),+ }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub fn those(test: impl Fn(Self) -> bool) -> Vec<Self> {
                Self::ALL.iter().copied().filter(|&choice| test(choice)).collect()
            }
        }
    };
}
pub(crate) use choice;
