//! An object of the solution's, kept from one step to the next.

use std::any::{Any, TypeId, type_name};

use crate::{Context, Failure, Fit, Json};

pub struct Object {
    pub value: Box<dyn Any>,
    pub write: fn(&dyn Any, Context) -> Json,
}

impl Object {
    pub fn to_json(&self, context: Context) -> Json {
        (self.write)(&*self.value, context)
    }

    fn kind(&self) -> TypeId {
        (*self.value).type_id()
    }
}

/// The object that methods are called on.
#[derive(Default)]
pub struct Receiver(Option<Object>);

impl Receiver {
    pub fn kind(&self) -> Option<TypeId> {
        self.0.as_ref().map(Object::kind)
    }

    /// A method that returns its own type gives the next state of the receiver.
    pub fn offer(&mut self, object: Object) {
        if self.0.is_none() || self.kind() == Some(object.kind()) {
            self.0 = Some(object);
        }
    }

    pub fn lend<T: Any>(&mut self) -> Fit<&mut T> {
        self.0.as_mut().and_then(|it| it.value.downcast_mut()).ok_or_else(no_object::<T>)
    }

    pub fn take<T: Any>(&mut self) -> Fit<T> {
        self.0.take().and_then(|it| Some(*it.value.downcast().ok()?)).ok_or_else(no_object::<T>)
    }

    pub fn to_json(&self, context: Context) -> Json {
        self.0.as_ref().map_or(Json::Null, |object| object.to_json(context))
    }
}

fn no_object<T>() -> Failure {
    Failure::Unfit(format!("there is no {}", type_name::<T>()))
}
