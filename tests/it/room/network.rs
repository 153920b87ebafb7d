//! A room and a pair on two hosts, with a link between them that can be cut.

use std::process::Command;

use super::desk::{Desk, Room, Running};
use crate::support::{BUNKAI, eventually, run};

/// Two network namespaces, which are deleted when this is dropped.
struct Hosts([String; 2]);

fn ip(words: &str) {
    run(Command::new("ip").args(words.split(' '))).exits(0);
}

impl Hosts {
    fn new() -> Self {
        let hosts = Self(["room", "pair"].map(|it| format!("bunkai-{it}-{}", std::process::id())));
        let [room, pair] = &hosts.0;
        hosts.0.iter().for_each(|host| ip(&format!("netns add {host}")));
        ip(&format!("link add wifi netns {room} type veth peer name wifi netns {pair}"));
        for (host, number) in hosts.0.iter().zip(1..) {
            ip(&format!("-n {host} address add 192.168.77.{number}/24 dev wifi"));
            ip(&format!("-n {host} link set wifi up"));
        }
        hosts
    }

    fn bunkai(&self, host: usize, desk: &Desk, folder: &str, args: &[&str]) -> Command {
        let mut command = Command::new("ip");
        command
            .args(["netns", "exec", &self.0[host], BUNKAI])
            .args(args)
            .current_dir(desk.path(folder));
        command
    }
}

impl Drop for Hosts {
    fn drop(&mut self) {
        self.0.iter().for_each(|host| ip(&format!("netns delete {host}")));
    }
}

#[test]
#[ignore = "needs iproute2, and the right to make network namespaces"]
fn no_step_is_lost_or_doubled_by_a_cut_link_a_sleep_or_a_killed_server() {
    let (desk, hosts) = (Desk::new(), Hosts::new());
    let open = || Room::of(hosts.bunkai(0, &desk, "", &["room", "--listen", "0.0.0.0", "--json"]));
    let room = open();
    assert!(room.join.starts_with("http://192.168.77.1:"));
    desk.practice("pair");
    run(&mut hosts.bunkai(1, &desk, "pair", &["join", &room.join, "--name", "pair-1"])).exits(0);
    let watch = Running::start(hosts.bunkai(1, &desk, "pair", &["watch"]));
    let save = |code: &str| {
        let steps = desk.steps("pair").len();
        desk.write("pair/code.txt", code);
        eventually(|| desk.steps("pair").len() > steps);
    };
    let catch_up = || eventually(|| desk.steps("room/pair-1.bunkai") == desk.steps("pair"));
    let signal =
        |name: &str| run(Command::new("kill").args([name, &watch.0.id().to_string()])).exits(0);
    eventually(|| desk.steps("room/pair-1.bunkai").len() == 1);

    ip(&format!("-n {} link set wifi down", hosts.0[0]));
    ["ok", "no"].into_iter().for_each(save);
    assert_eq!(desk.steps("room/pair-1.bunkai").len(), 1);
    ip(&format!("-n {} link set wifi up", hosts.0[0]));
    catch_up();

    save("ok before sleep");
    signal("-STOP");
    drop(room);
    let _room = open();
    signal("-CONT");
    save("ok after sleep");
    catch_up();
}
