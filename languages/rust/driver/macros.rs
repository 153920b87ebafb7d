//! The macros that the lines added to a solution are written in.
//!
//! They name everything by its whole path, since the solution may have its own `Result` or `Box`.

/// Calls the best method of `probe.rs` for a type, or for the type of a value.
#[macro_export]
macro_rules! best {
    (<$type:ty>.$($call:tt)*) => {{
        use $crate::probe::*;
        (&&&Probe::<$type>(::std::marker::PhantomData)).$($call)*
    }};
    (($value:expr).$($call:tt)*) => {{
        use $crate::probe::*;
        (&&&Probe::of($value)).$($call)*
    }};
}

#[macro_export]
macro_rules! json_of {
    ($value:expr, $context:expr) => {
        $crate::best!(($value).bunkai_write($value, $context))
    };
}

/// A `Callable`. Each parameter has a variable, a name, a type, and what is left of it afterwards.
#[macro_export]
macro_rules! callable {
    (
        $name:literal, $path:literal, $role:expr, $exposure:ident,
        |$receiver:ident $(, $variable:ident $label:literal: $type:ty => $left:tt)*|
        -> $returns:ty $(, makes $made:ty)? { $call:expr }
    ) => {
        $crate::Callable {
            name: $name,
            path: $path,
            role: $role,
            exposure: $crate::Exposure::$exposure,
            parameters: &[$($label),*],
            makes: [$(::std::any::TypeId::of::<$made>())?].first().copied(),
            shapes: |context| ::std::vec![$($crate::best!(<$type>.bunkai_shape(context))),*],
            returns: |context| $crate::best!(<$returns>.bunkai_shape(context)),
            unwrap: $crate::best!(<$returns>.bunkai_unwrap_in_a_test()),
            run: |$receiver, given, context| {
                let mut given = given.iter();
                $(
                    let json = given.next().unwrap_or(&$crate::Json::Null);
                    let $variable = $crate::best!(<$type>.bunkai_read(json, context))?;
                )*
                let returned = {
                    // Twice, for a `Result` that holds an `Option`.
                    let result = $call;
                    let result = $crate::best!((&result).bunkai_unwrap(result))?;
                    let result = $crate::best!((&result).bunkai_unwrap(result))?;
                    $crate::returned!(result, context $(, $made)?)
                };
                let arguments = ::std::vec![$($crate::json_of!(&$left, context)),*];
                $crate::Fit::Ok($crate::Outcome { returned, arguments })
            },
        }
    };
}

#[macro_export]
macro_rules! returned {
    ($result:ident, $context:ident) => {{
        let result = $crate::best!((&$result).bunkai_collect($result));
        $crate::Returned::Plain($crate::json_of!(&result, $context))
    }};
    ($result:ident, $context:ident, $made:ty) => {
        $crate::Returned::Made($crate::Object {
            value: ::std::boxed::Box::<$made>::new($result),
            write: |value, context| {
                let value = value.downcast_ref::<$made>();
                value.map_or($crate::Json::Null, |value| $crate::json_of!(value, context))
            },
        })
    };
}

/// Makes a `Value` of a struct.
#[macro_export]
macro_rules! structure {
    ($type:ty, $name:literal, $path:literal $(, $public:literal $field:tt: $of:ty)*) => {
        impl $crate::Value for $type {
            fn shape(context: $crate::Context) -> $crate::Json {
                let fields = [$($crate::Field {
                    name: stringify!($field),
                    is_public: $public,
                    shape: |context| $crate::best!(<$of>.bunkai_shape(context)),
                }),*];
                $crate::struct_shape(::std::any::TypeId::of::<Self>(), $path, &fields, context)
            }

            fn from_json(json: &$crate::Json, context: $crate::Context) -> $crate::Fit<Self> {
                let unfit = || $crate::Failure::unfit(json, $name);
                let context = context.deeper().ok_or_else(unfit)?;
                let kind = ::std::any::TypeId::of::<Self>();
                if let ::std::option::Option::Some(made) = context.construct(kind, json) {
                    return made?.take();
                }
                let parts = context.fields_for(kind, &[$(stringify!($field)),*], json);
                let mut parts = parts.as_ref().ok_or_else(unfit)?.iter();
                $crate::Fit::Ok(Self {$(
                    $field: $crate::best!(<$of>.bunkai_read(parts.next().ok_or_else(unfit)?, context))?
                ),*})
            }

            fn to_json(&self, context: $crate::Context) -> $crate::Json {
                context.deeper().map_or($crate::Json::Null, |context| {
                    let fields = ::std::vec![$(
                        (stringify!($field), $crate::json_of!(&self.$field, context))
                    ),*];
                    $crate::as_object($name, $crate::best!((self).bunkai_text(self)), fields)
                })
            }
        }
    };
}

/// Makes a `Value` of an enum, from its plain members and then its variants with fields.
#[macro_export]
macro_rules! enumeration {
    (
        $type:ty, $path:literal, [$($member:ident),*]
        $(, $variant:ident { $($field:tt: $variable:ident),* })*
    ) => {
        impl $crate::Value for $type {
            fn shape(context: $crate::Context) -> $crate::Json {
                let kind = ::std::any::TypeId::of::<Self>();
                $crate::enum_shape(kind, $path, &[$(stringify!($member)),*], context)
            }

            fn from_json(json: &$crate::Json, context: $crate::Context) -> $crate::Fit<Self> {
                let unfit = || $crate::Failure::unfit(json, $path);
                let mut place = context.member_named($path, &[$(stringify!($member)),*], json);
                if place.is_none() {
                    let context = context.deeper().ok_or_else(unfit)?;
                    let made = context.construct(::std::any::TypeId::of::<Self>(), json);
                    if let ::std::option::Option::Some(made) = made {
                        return made?.take();
                    }
                    // Among variants with fields, a number is more likely a field than a place.
                    let variants: &[&str] = &[$(stringify!($variant)),*];
                    let ordinal = json.as_number().and_then(|digits| digits.parse().ok());
                    place = ordinal.filter(|_| variants.is_empty());
                }
                let members: ::std::vec::Vec<Self> = ::std::vec![$(Self::$member),*];
                place.and_then(|place| members.into_iter().nth(place)).ok_or_else(unfit)
            }

            fn to_json(&self, context: $crate::Context) -> $crate::Json {
                match *self {
                    $(Self::$member => $crate::Json::text(stringify!($member)),)*
                    $(Self::$variant { $($field: ref $variable),* } => {
                        let fields = ::std::vec![$(
                            (stringify!($field), $crate::json_of!($variable, context))
                        ),*];
                        let text = $crate::best!((self).bunkai_text(self));
                        $crate::as_object(stringify!($variant), text, fields)
                    })*
                }
            }
        }
    };
}
