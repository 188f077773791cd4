#!/usr/bin/env bash
# Gradescope runs this once, to build the autograder. A failure here is seen by the teacher, not by a student.
set -euo pipefail
root=${AUTOGRADER:-/autograder}

if [[ ! -f $root/source/skirmish ]]; then
    echo "This zip lacks the program. Add a build of Skirmish for Linux on x86-64 to it, named skirmish." >&2
    exit 1
fi
chmod +x "$root/source/skirmish"
if ! "$root/source/skirmish" --version; then
    echo "This build of Skirmish does not run here. Make the kit with a released one, or choose a newer image." >&2
    exit 1
fi

# Students may use any Java up to the newest, and on Ubuntu 22.04 default-jdk is only Java 11.
export DEBIAN_FRONTEND=noninteractive
apt-get update
for version in 25 21 17; do
    if apt-get install --yes --no-install-recommends "openjdk-$version-jdk-headless"; then
        ln -sfn "/usr/lib/jvm/java-$version-openjdk-amd64" "$root/jdk"
        exec "$root/jdk/bin/javac" -version
    fi
done
echo "This image offers no JDK 17 or later. Choose Ubuntu 22.04, or a newer one." >&2
exit 1
