#!/bin/bash
# Boots a Debian guest that has no network device, and runs the tests of test/guest in it. Run it through "make test-guest".
# They provoke faults on that node, follow each printed remedy, and expect a healthy node afterwards.
#
# It needs root on Debian for amd64, and micromamba or a kubelet on PATH. Run nothing beside it: the guest's
# processor is emulated, unless ACCEL=kvm. RUN=TestFullDisk picks tests. These variables name files:
#   SYSTEM_AGENT          rancher-system-agent-amd64, of v0.15.0 or later of rancher/system-agent
#   SYSTEM_AGENT_INSTALL  install.sh of the same release
#   LOGS_COLLECTOR        rancher2_logs_collector.sh of rancherlabs/support-tools; without it, the tests of its archive are skipped
set -euo pipefail

for input in SYSTEM_AGENT SYSTEM_AGENT_INSTALL; do
  [ -f "${!input:-}" ] || { echo "$input must name a file: see the top of hack/guest.sh" >&2; exit 2; }
done
for tool in mmdebstrap mke2fs qemu-system-x86_64; do
  command -v $tool >/dev/null || { echo "$tool is needed: apt-get install mmdebstrap e2fsprogs qemu-system-x86" >&2; exit 2; }
done

# The cloud kernel has NVMe and ext4 built in, so the guest needs no initrd. tiny-initramfs keeps apt from making a large one.
packages=linux-image-cloud-amd64,tiny-initramfs,systemd-sysv,udev,dbus,kmod,sudo,procps,iproute2,iptables,curl,ca-certificates,openssl,containerd,runc,catatonit
system=$(go run ./test/binaries/find)/guest-$(cksum <<<$packages | cut -d' ' -f1)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

if [ ! -f "$system/root.img" ]; then
  echo "Making a Debian system in $system; this takes some minutes, once"
  mkdir -p "$system"
  mmdebstrap --variant=essential --include=$packages \
    --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/locale/*' \
    --customize-hook='chroot "$1" systemctl disable containerd' \
    --customize-hook='echo node-1 >"$1/etc/hostname"; echo 127.0.0.1 localhost node-1 >"$1/etc/hosts"; : >"$1/etc/resolv.conf"' \
    bookworm "$work/root"
  cp "$work"/root/boot/vmlinuz-* "$system/vmlinuz"
  mke2fs -q -F -t ext4 -d "$work/root" "$system/partial.img" 6G
  mv "$system/partial.img" "$system/root.img"
fi

# The guest finds these files in /mnt.
files=$work/files
mkdir -p "$files/bin"
for program in etcd kube-apiserver kubectl helm; do cp "$(go run ./test/binaries/find $program)" "$files/bin"; done
cp "$(go run ./test/binaries/find kubelet)" "$files/kubelet"
cp "$SYSTEM_AGENT" "$files/rancher-system-agent"
cp "$SYSTEM_AGENT_INSTALL" "$files/install.sh"
[ -z "${LOGS_COLLECTOR:-}" ] || cp "$LOGS_COLLECTOR" "$files/collector.sh"
cp -r test/guest/testdata charts "$files"
go run ./hack/release --platforms linux/amd64 --out "$work/dist"
cp "$work"/dist/*-image-amd64.tar "$files/image.tar"
tar -xzf "$work"/dist/*linux*amd64.tar.gz -C "$files/bin" rancher-diagnostics
go test -c -tags guest -o "$files/guest.test" ./test/guest
cat >"$files/run" <<END
exec >/dev/ttyS0 2>&1
systemctl start multi-user.target
cd /mnt && HOME=/root PATH=\$PATH:/mnt/bin ./guest.test -test.v -test.timeout=50m -test.run=$(printf %q "${RUN:-.}")
END
mke2fs -q -t ext4 -d "$files" "$work/files.img" 2G >/dev/null

timeout --foreground 1h qemu-system-x86_64 -nodefaults -nic none -display none -serial stdio -no-reboot -snapshot \
  -machine q35,accel="${ACCEL:-tcg}" -smp 1 -m 3G -device nvme,serial=guest \
  -drive id=root,if=none,format=raw,file="$system/root.img" -device nvme-ns,drive=root \
  -drive id=files,if=none,format=raw,file="$work/files.img" -device nvme-ns,drive=files \
  -kernel "$system/vmlinuz" -append "root=/dev/nvme0n1 rootwait rw console=ttyS0 quiet panic=-1 mitigations=off rancher-diagnostics.guest
    systemd.mask=serial-getty@ttyS0.service systemd.run_success_action=poweroff-immediate systemd.run_failure_action=poweroff-immediate
    systemd.run=\"/bin/sh -c 'mount /dev/nvme0n2 /mnt && bash /mnt/run'\"" </dev/null | tee "$work/console"
grep -q '^PASS' "$work/console"
