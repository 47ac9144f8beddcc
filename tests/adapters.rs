//! The address that a host shows, among the adapters of network namespaces that each test makes.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::support::*;

/// Opens a tunnel, which is up for as long as a program holds it.
const HOLD_TUNNEL: &str = "import fcntl, os, time
fcntl.ioctl(os.open('/dev/net/tun', os.O_RDWR), 0x400454ca, b'vpn'.ljust(16, b'\\0') + b'\\1' + bytes(23))
print(flush=True)
time.sleep(600)";

/// A machine with a network of its own, which reaches nothing that it is not wired to.
struct Machine(Running);

/// Starts a program, and waits for its first line.
fn started(command: &mut Command) -> Running {
    let mut running = Running(command.stdout(Stdio::piped()).spawn().expect("util-linux"));
    BufReader::new(running.0.stdout.take().unwrap()).lines().next().expect("a namespace").unwrap();
    running
}

impl Machine {
    fn new() -> Self {
        Self::unshared(Command::new("unshare").arg("--map-root-user"))
    }

    fn unshared(unshare: &mut Command) -> Self {
        let machine = Self(started(unshare.args(["--net", "sh", "-c", "echo; exec sleep 600"])));
        machine.ip("link set dev lo up");
        machine
    }

    /// The words that run a program on it, after `nsenter`.
    fn entrance(&self) -> String {
        format!("--target {} --user --net --preserve-credentials", self.0.0.id())
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new("nsenter");
        command.args(self.entrance().split(' ')).arg(program);
        command
    }

    #[track_caller]
    fn ip(&self, args: &str) {
        assert!(self.command("ip").args(args.split(' ')).status().unwrap().success(), "{args}");
    }

    /// Adds an adapter, and another machine on its network.
    fn wire(&self, adapter: &str, address: &str, others_address: &str) -> Self {
        let other = Self::unshared(&mut self.command("unshare"));
        self.ip(&format!(
            "link add name {adapter} type veth peer name far netns {}",
            other.0.0.id()
        ));
        self.raise(adapter, address);
        other.raise("far", others_address);
        other
    }

    fn raise(&self, adapter: &str, address: &str) {
        self.ip(&format!("address add {address}/24 dev {adapter}"));
        self.ip(&format!("link set dev {adapter} up"));
    }

    fn play(&self, home: &Home, args: &str) -> Terminal {
        let (entrance, snake) = (self.entrance(), snake());
        let args = entrance.split(' ').chain([&*snake]).chain(args.split(' '));
        Terminal::start(home.pty_command("/usr/bin/nsenter", args))
    }
}

const HOST: &str = "host --code tiger --name Ann";

#[test]
#[ignore = "needs iproute2 and user namespaces"]
fn the_home_network_comes_before_virtualboxs_and_a_friend_on_it_gets_in() {
    let (home, laptop) = (Home::new(), Machine::new());
    let _guest_system = laptop.wire("vboxnet0", "192.168.56.1", "192.168.56.101");
    let friend = laptop.wire("wlan0", "10.0.0.5", "10.0.0.9");
    laptop.ip("route add default via 10.0.0.1");
    let mut host = laptop.play(&home, HOST);
    host.shows("1 of 2").shows("snake join 10.0.0.5:7625");
    let _friend = friend.play(&home, "join 10.0.0.5 --code tiger --name Bob");
    host.shows("Bob:").press("n").shows("2 of 2").shows("snake join 192.168.56.1:7625");
}

#[test]
#[ignore = "needs iproute2, Python and user namespaces"]
fn a_hotspot_comes_before_a_vpn_that_has_the_default_route() {
    let (home, laptop) = (Home::new(), Machine::new());
    let _vpn = started(laptop.command("python3").args(["-c", HOLD_TUNNEL]));
    laptop.raise("vpn", "192.168.200.2");
    let _container = laptop.wire("docker0", "172.17.0.1", "172.17.0.2");
    let _phone = laptop.wire("wlan0", "172.20.10.2", "172.20.10.1");
    laptop.ip("route add default via 172.20.10.1 metric 600");
    laptop.ip("route add default via 192.168.200.1 metric 50");
    let mut host = laptop.play(&home, HOST);
    host.shows("1 of 3").shows("snake join 172.20.10.2:7625");
    host.press("nn").shows("3 of 3").shows("snake join 192.168.200.2:7625");
}

#[test]
#[ignore = "needs iproute2 and user namespaces"]
fn of_two_routes_the_one_in_use_comes_first_and_an_unplugged_adapter_is_left_out() {
    let (home, laptop) = (Home::new(), Machine::new());
    let unplugged = laptop.wire("usb0", "192.168.42.2", "192.168.42.1");
    unplugged.ip("link set dev far down");
    let _wifi = laptop.wire("wlan0", "10.0.0.5", "10.0.0.1");
    let _cable = laptop.wire("eth0", "10.0.1.5", "10.0.1.1");
    laptop.ip("address add 10.0.2.5/24 dev eth0 label eth0:1");
    laptop.ip("route add default via 10.0.0.1 metric 600");
    laptop.ip("route add default via 10.0.1.1 metric 100");
    let mut host = laptop.play(&home, HOST);
    host.shows("1 of 3").shows("snake join 10.0.1.5:7625");
    host.press("n").shows("2 of 3").shows("snake join 10.0.2.5:7625");
    host.press("n").shows("3 of 3").shows("snake join 10.0.0.5:7625");
}

#[test]
#[ignore = "needs iproute2 and user namespaces"]
fn no_network_is_said_until_the_machine_joins_one() {
    let (home, laptop) = (Home::new(), Machine::new());
    let mut host = laptop.play(&home, HOST);
    host.shows("on no network").shows("snake join 127.0.0.1:7625");
    let _friend = laptop.wire("wlan0", "192.168.1.20", "192.168.1.21");
    host.shows("snake join 192.168.1.20:7625");
    assert!(!host.text().contains("no network"), "{}", host.text());
}
