//! On Linux and the BSDs two things blank a screen: the desktop, and an X server by itself. Each
//! keeps the screen on once a connection asks it to, until that connection closes.
#![allow(unsafe_code, reason = "libdbus is a C library")]

use std::ffi::{CString, c_char, c_int, c_void};
use std::ptr::null_mut;

use libloading::Library;

pub(super) struct Hold {
    _desktop: Option<SessionBus>,
    #[cfg(feature = "pixel")]
    _x_server: Option<x11rb::rust_connection::RustConnection>,
}

impl Hold {
    pub(super) fn take() -> Self {
        Self {
            #[cfg(feature = "pixel")]
            _x_server: suspend_screen_saver(),
            _desktop: SessionBus::connect().inspect(|bus| _ = bus.inhibit_screen_saver()),
        }
    }
}

#[cfg(feature = "pixel")]
fn suspend_screen_saver() -> Option<x11rb::rust_connection::RustConnection> {
    use x11rb::protocol::screensaver::ConnectionExt;
    let (connection, _) = x11rb::connect(None).ok()?;
    connection.screensaver_suspend(1).ok()?.check().ok()?;
    Some(connection)
}

type Object = *mut c_void;
type Text = *const c_char;

/// A connection through libdbus, which is loaded at run time so that building needs no package.
struct SessionBus {
    library: &'static Library,
    connection: Object,
}

impl SessionBus {
    fn connect() -> Option<Self> {
        type Open = unsafe extern "C" fn(Text, Object) -> Object;
        // Left to find the bus by itself, libdbus may start one.
        let address = CString::new(std::env::var("DBUS_SESSION_BUS_ADDRESS").ok()?).ok()?;
        // SAFETY: the type is that of libdbus's header, where the error may be null. The library
        // keeps state of its own, so it is never unloaded.
        unsafe {
            let library = &*Box::leak(Box::new(Library::new("libdbus-1.so.3").ok()?));
            let open = library.get::<Open>(b"dbus_connection_open_private").ok()?;
            let connection = open(address.as_ptr(), null_mut());
            (!connection.is_null()).then(|| Self { library, connection })
        }
    }

    /// The request of freedesktop.org's Idle Inhibition Service. Its answer is not needed.
    fn inhibit_screen_saver(&self) -> Option<()> {
        type Register = unsafe extern "C" fn(Object, Object) -> u32;
        type NewCall = unsafe extern "C" fn(Text, Text, Text, Text) -> Object;
        type Append = unsafe extern "C" fn(Object, c_int, ...) -> u32;
        type Send = unsafe extern "C" fn(Object, Object, *mut u32) -> u32;
        const STRING: c_int = b's' as c_int;
        const END: c_int = 0;
        let (service, path) = (c"org.freedesktop.ScreenSaver", c"/org/freedesktop/ScreenSaver");
        let (program, reason) = (c"Snake".as_ptr(), c"A game is on".as_ptr());
        let (library, connection) = (self.library, self.connection);
        // SAFETY: the types are those of libdbus's header, and the connection is open.
        unsafe {
            let register = library.get::<Register>(b"dbus_bus_register").ok()?;
            let new_call = library.get::<NewCall>(b"dbus_message_new_method_call").ok()?;
            let append = library.get::<Append>(b"dbus_message_append_args").ok()?;
            let send = library.get::<Send>(b"dbus_connection_send").ok()?;
            (register(connection, null_mut()) != 0).then_some(())?;
            let call =
                new_call(service.as_ptr(), path.as_ptr(), service.as_ptr(), c"Inhibit".as_ptr());
            (!call.is_null()).then_some(())?;
            append(call, STRING, &raw const program, STRING, &raw const reason, END);
            send(connection, call, null_mut());
            self.call(b"dbus_message_unref", call);
            self.call(b"dbus_connection_flush", connection);
        }
        Some(())
    }

    /// # Safety
    /// The function takes this one object, and returns nothing.
    unsafe fn call(&self, name: &[u8], object: Object) {
        // SAFETY: the caller's promise.
        unsafe {
            if let Ok(function) = self.library.get::<unsafe extern "C" fn(Object)>(name) {
                function(object);
            }
        }
    }
}

impl Drop for SessionBus {
    fn drop(&mut self) {
        // SAFETY: the connection is ours, and is not used again.
        unsafe {
            self.call(b"dbus_connection_close", self.connection);
            self.call(b"dbus_connection_unref", self.connection);
        }
    }
}
