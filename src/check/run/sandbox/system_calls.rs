//! The system calls that a confined program may make on Linux.
//!
//! Any other fails as if the kernel did not have it, so a library falls back on an older one. That keeps
//! out sockets, `io_uring`, tracing, leaving the process group, and whatever later kernels add.

use std::collections::BTreeMap;
use std::{env, process};

use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};
use syscalls::Sysno;

/// These are names, since each processor has only some of them. Landlock judges those that take a path.
const HARMLESS: [&str; 5] = [
    // Files.
    "read write readv writev pread64 pwrite64 preadv pwritev lseek close close_range creat dup dup2 dup3 \
     pipe pipe2 stat lstat fstat newfstatat fstatat statx statfs fstatfs access faccessat faccessat2 \
     readlink readlinkat getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename \
     renameat renameat2 link linkat ftruncate fsync fdatasync fadvise64 flock umask sendfile \
     copy_file_range getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr",
    // Memory.
    "brk mmap munmap mremap mprotect madvise msync mincore mlock munlock membarrier memfd_create \
     get_mempolicy",
    // Its own processes and threads.
    "fork vfork execve execveat exit exit_group wait4 waitid futex set_tid_address set_robust_list rseq \
     prctl arch_prctl sched_yield sched_getaffinity sched_getparam sched_getscheduler \
     sched_get_priority_min sched_get_priority_max getpriority getcpu getpid getppid gettid getpgrp getpgid \
     getsid getuid geteuid getresuid getgid getegid getresgid getgroups setresuid setresgid capget \
     getrlimit setrlimit getrusage rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend \
     rt_sigtimedwait sigaltstack restart_syscall",
    // Time, chance and waiting.
    "clock_gettime clock_getres clock_nanosleep gettimeofday time times nanosleep pause alarm getitimer \
     setitimer timer_create timer_settime timer_gettime timer_delete timerfd_create timerfd_settime poll \
     ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd eventfd2 \
     signalfd4 uname sysinfo getrandom",
    // Talk over a pair of its own sockets. It can make no other kind.
    "sendto sendmsg recvfrom recvmsg shutdown getsockname getsockopt setsockopt",
];

/// Landlock does not guard a file's mode, owner, times or attributes, and seccomp cannot see which file is
/// meant. So these do nothing anywhere. They report success, or copying a file of its own would fail.
const IGNORED: &str = "chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat utime utimes futimesat \
                       utimensat setxattr lsetxattr fsetxattr";

#[derive(Clone, Copy)]
pub enum Signals {
    /// From Linux 6.12, Landlock lets through only those to the program's own processes.
    ScopedByLandlock,
    OnlyToItself,
}

/// A call is allowed if it passes all the tests in any one row.
type Rows = Vec<Vec<Test>>;
/// The number of an argument, a comparison, and a value.
type Test = (u8, SeccompCmpOp, u32);

/// Restricts this thread, and all that it starts.
pub fn restrict(signals: Signals) -> Result<(), seccompiler::Error> {
    let always = |names: &'static str| numbers(names).map(|number| (number, Vec::new()));
    let mut allowed: BTreeMap<_, _> = HARMLESS.into_iter().chain([IGNORED]).flat_map(always).collect();
    for (names, rows) in by_argument(signals) {
        let rules: Vec<SeccompRule> = rows.into_iter().map(rule).collect::<Result<_, _>>()?;
        allowed.extend(numbers(names).map(|number| (number, rules.clone())));
    }
    let processor = env::consts::ARCH.try_into()?;
    let (allow, succeed) = (SeccompAction::Allow, SeccompAction::Errno(0));
    let missing = SeccompAction::Errno(libc::ENOSYS.cast_unsigned());
    // The second filter forbids adding filters.
    for filter in [
        SeccompFilter::new(always(IGNORED).collect(), allow.clone(), succeed, processor)?,
        SeccompFilter::new(allowed, missing, allow, processor)?,
    ] {
        seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?;
    }
    Ok(())
}

fn by_argument(signals: Signals) -> Vec<(&'static str, Rows)> {
    let one_of = |argument, values: &[u32]| values.iter().map(|&value| vec![(argument, Eq, value)]).collect();
    let bits = |argument, mask: i32, value: i32| vec![(argument, MaskedEq(mask as u64), value as u32)];
    // Before Linux 6.2, Landlock lets a file that is opened only for reading be emptied.
    let opening = |flags| {
        let mode = libc::O_WRONLY | libc::O_RDWR;
        vec![
            bits(flags, libc::O_TRUNC, 0),
            bits(flags, mode, libc::O_WRONLY),
            bits(flags, mode, libc::O_RDWR),
        ]
    };
    // A pair of datagram sockets could still send to a named socket.
    let connected = [libc::SOCK_STREAM, libc::SOCK_SEQPACKET]
        .map(|kind| [bits(0, -1, libc::AF_UNIX), bits(1, 0xf, kind)].concat());
    // These have the kernel signal a process of the caller's choice, or keep others from a file.
    const F_SETOWN_EX: i32 = 15;
    let file_controls =
        [libc::F_SETOWN, F_SETOWN_EX, libc::F_SETLEASE].map(|control| (1, Ne, control as u32));
    let device_controls =
        [libc::TCGETS, libc::TIOCGWINSZ, libc::FIONREAD, libc::FIONBIO, libc::FIOCLEX, libc::FIONCLEX];
    let own = process::id();
    let receivers = match signals {
        Signals::ScopedByLandlock => Vec::new(),
        // The first process leads the group, which 0 and its negative both name.
        Signals::OnlyToItself => one_of(0, &[own, own.wrapping_neg(), 0]),
    };
    vec![
        ("open", opening(1)),
        ("openat", opening(2)),
        ("socketpair", connected.into()),
        ("fcntl", vec![file_controls.into()]),
        ("ioctl", one_of(1, &device_controls.map(|control| control as u32))),
        // In a namespace of its own it would have root's powers again.
        ("clone", vec![bits(0, libc::CLONE_NEWUSER, 0)]),
        ("prlimit64 sched_setaffinity", one_of(0, &[0])),
        ("kill tkill tgkill", receivers),
    ]
}

fn numbers(names: &str) -> impl Iterator<Item = i64> {
    names.split_whitespace().filter_map(|name| name.parse::<Sysno>().ok()).map(|call| call.id().into())
}

fn rule(tests: Vec<Test>) -> Result<SeccompRule, BackendError> {
    let condition = |(argument, comparison, value): Test| {
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value.into())
    };
    SeccompRule::new(tests.into_iter().map(condition).collect::<Result<_, _>>()?)
}

#[cfg(test)]
mod tests {
    use std::process::Command;
    use std::{fs, thread};

    use rustix::fs::{Mode, OFlags};
    use rustix::process::{Pid, getpid, test_kill_process};

    use super::*;

    #[test]
    #[cfg(target_arch = "x86_64")]
    fn no_name_is_misspelt() {
        let limited = by_argument(Signals::OnlyToItself).into_iter().map(|(names, _)| names);
        let names = HARMLESS.into_iter().chain([IGNORED]).chain(limited).flat_map(str::split_whitespace);
        let unknown: Vec<&str> = names.filter(|name| numbers(name).next().is_none()).collect();
        assert_eq!(unknown, ["fstatat"], "only Arm's name for `newfstatat` is unknown here");
    }

    #[test]
    fn the_filter_alone_stops_what_an_old_landlock_lets_through() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "keep").unwrap();
        let mut other = Command::new("sleep").arg("60").spawn().unwrap();
        let confined = || {
            restrict(Signals::OnlyToItself).unwrap();
            let emptied = rustix::fs::open(file.path(), OFlags::RDONLY | OFlags::TRUNC, Mode::empty());
            let [to_other, to_itself] = [Pid::from_child(&other), getpid()].map(test_kill_process);
            [emptied.is_ok(), to_other.is_ok(), to_itself.is_ok()]
        };
        let allowed = thread::scope(|scope| scope.spawn(confined).join());
        other.kill().unwrap();
        other.wait().unwrap();
        assert_eq!(allowed.unwrap(), [false, false, true]);
        assert_eq!(fs::read_to_string(&file).unwrap(), "keep");
    }
}
