use std::sync::Arc;
use std::task::Wake;

use super::*;

/// A frontend at which nobody types.
struct Idle(Arc<Wakeup>, Receiver<()>);

struct Wakeup(Sender<()>);

impl Wake for Wakeup {
    fn wake(self: Arc<Self>) {
        let _ = self.0.send(());
    }
}

impl Input for Idle {
    fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        Ok(self.1.recv_timeout(timeout.unwrap()).ok().map(|()| Event::Wake))
    }

    fn waker(&self) -> Option<Waker> {
        Some(Arc::clone(&self.0).into())
    }
}

#[test]
fn a_pad_ends_a_wait_and_its_events_keep_their_order() {
    const EVENTS: [PadEvent; 2] = [PadEvent::Connected, PadEvent::Disconnected];
    let (sender, woken) = mpsc::channel();
    let mut input = WithPads {
        inner: Box::new(Idle(Arc::new(Wakeup(sender)), woken)),
        listen: |game| {
            thread::sleep(Duration::from_millis(20));
            EVENTS.into_iter().try_for_each(|event| game.report(PadId::new(3), event))
        },
        events: None,
    };
    let seen = std::iter::from_fn(|| input.wait(Some(Duration::from_secs(30))).unwrap());
    let seen: Vec<_> = seen.filter(|&event| event != Event::Wake).take(2).collect();
    assert_eq!(seen, EVENTS.map(|event| Event::Pad(PadId::new(3), event)));
}

#[test]
fn the_frontend_is_still_heard_after_the_pads_have_failed() {
    let (sender, woken) = mpsc::channel();
    let mut input = WithPads {
        inner: Box::new(Idle(Arc::new(Wakeup(sender)), woken)),
        listen: |_| anyhow::bail!("no access"),
        events: None,
    };
    assert_eq!(input.wait(Some(Duration::ZERO)).unwrap(), None);
    // This returns once the pads' thread has ended.
    assert!(input.events.as_ref().unwrap().recv().is_err());
    input.waker().unwrap().wake();
    assert_eq!(input.wait(Some(Duration::from_secs(30))).unwrap(), Some(Event::Wake));
}
