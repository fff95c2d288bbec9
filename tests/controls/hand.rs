use snowstack::input::{Contact, Sample};
use snowstack::play::Session;
use snowstack::replay::Recording;
use snowstack::sim::Action;

/// A player, and a page that wakes the session when it asks.
pub struct Hand {
    pub session: Session,
    pub now: f64,
    /// A cell's width in pixels.
    pub cell: f64,
    hertz: f64,
    /// The finger speeds up and slows down rather than moving evenly.
    eased: bool,
    fingers: [[f64; 2]; 3],
}

impl Hand {
    pub fn new(game: Recording) -> Self {
        let mut session = Session::new(game);
        session.touch.middle = 195.0;
        session.report(0.0);
        Self { session, now: 0.0, cell: 35.0, hertz: 60.0, eased: false, fingers: [[0.0; 2]; 3] }
    }

    /// Runs a case at every sample rate, on small and large cells, with even and eased movement.
    pub fn each(game: impl Fn() -> Recording, case: impl Fn(&mut Hand)) {
        for hertz in [30.0, 60.0, 90.0, 120.0, 240.0] {
            for (cell, eased) in [(24.0, false), (35.0, false), (35.0, true), (48.0, true)] {
                println!("{hertz} Hz, cells of {cell}, eased: {eased}");
                let mut hand = Self { hertz, cell, eased, ..Self::new(game()) };
                hand.session.touch.cell = cell;
                case(&mut hand);
            }
        }
    }

    pub fn game(&self) -> &Recording {
        &self.session.game
    }

    pub fn wait(&mut self, time: f64) -> &mut Self {
        self.now += time;
        while let Some(wake) = self.session.wake_at().filter(|&wake| wake <= self.now) {
            self.session.advance(wake);
        }
        self.session.advance(self.now);
        self
    }

    pub fn send(&mut self, finger: usize, contact: Contact) -> &mut Self {
        let [x, y] = self.fingers[finger];
        self.session.pointer(Sample { id: finger as i32, contact, x, y, time: self.now });
        self
    }

    pub fn place(&mut self, finger: usize, at: [f64; 2]) -> &mut Self {
        self.fingers[finger] = at;
        self.send(finger, Contact::Down)
    }

    pub fn down(&mut self) -> &mut Self {
        self.place(0, [200.0, 300.0])
    }

    pub fn lift(&mut self) -> &mut Self {
        self.send(0, Contact::Up)
    }

    pub fn tap(&mut self) -> &mut Self {
        self.down().wait(40.0).lift()
    }

    pub fn slide(&mut self, dx: f64, dy: f64, time: f64) -> &mut Self {
        self.slide_finger(0, dx, dy, time)
    }

    pub fn slide_finger(&mut self, finger: usize, dx: f64, dy: f64, time: f64) -> &mut Self {
        let [x, y] = self.fingers[finger];
        let samples = (time * self.hertz / 1000.0).ceil().max(1.0);
        for sample in 1..=samples as u32 {
            let even = f64::from(sample) / samples;
            let done = if self.eased { even * even * (3.0 - 2.0 * even) } else { even };
            self.fingers[finger] = [(x + dx * done).round(), (y + dy * done).round()];
            self.wait(time / samples).send(finger, Contact::Move);
        }
        self
    }

    pub fn press(&mut self, action: Action) -> &mut Self {
        self.session.button_down(action, self.now);
        self.session.report(self.now);
        self
    }

    pub fn release(&mut self, action: Action) -> &mut Self {
        self.session.button_up(action, self.now);
        self
    }

    pub fn key(&mut self, action: Action) -> &mut Self {
        self.press(action).wait(30.0).release(action)
    }
}
