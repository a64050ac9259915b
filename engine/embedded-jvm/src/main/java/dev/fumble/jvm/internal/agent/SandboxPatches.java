package dev.fumble.jvm.internal.agent;

import dev.fumble.jvm.internal.boot.Backends;
import dev.fumble.jvm.internal.boot.FileHooks;
import dev.fumble.jvm.internal.boot.NetworkHooks;
import dev.fumble.jvm.internal.boot.NioHooks;
import dev.fumble.jvm.internal.boot.ProcessHooks;

/** Puts the sandbox's guards at the JDK's entry points to files, the network and processes. */
final class SandboxPatches {
    private static final String PATH = "(Lsun/nio/fs/UnixPath;";

    private SandboxPatches() {}

    static void addTo(Patches patches) {
        addFile(patches);
        addStreams(patches);
        addNio(patches);
        addNetwork(patches);
        patches.of("java/lang/ProcessImpl", ProcessHooks.class).onEntry("start", "starting", "0");
        patches.of("java/lang/ProcessHandleImpl", ProcessHooks.class).onEntry("destroyProcess", "touchingProcess");
        patches.of("java/lang/Runtime", ProcessHooks.class)
                .onEntry("exit|halt", "exiting", "0")
                .onEntry("load0|loadLibrary0", "loadingFor", "0", "1");
    }

    private static void addFile(Patches patches) {
        String file = "(Ljava/io/File;";
        patches.of("java/io/File", FileHooks.class)
                .mapArgument("exists|isDirectory|isFile|isHidden", "hasBooleanAttributes", 0, "forReading")
                .mapArgument("createTempFile", "hasBooleanAttributes", 0, "forReading")
                .ifPresent()
                .mapArgument("canRead", "checkAccess", 0, "forListing")
                .mapArgument("canExecute", "checkAccess", 0, "forReading")
                .mapArgument("lastModified", "getLastModifiedTime", 0, "forReading")
                .mapArgument("length", "getLength", 0, "forReading")
                .mapArgument("normalizedList", "list" + file, 0, "forListing")
                .mapArgument("getTotalSpace|getFreeSpace|getUsableSpace", "getSpace", 0, "forReading")
                .mapArgument("canWrite", "checkAccess", 0, "forChanging")
                .mapArgument("delete", "delete" + file, 0, "forRemoving")
                .mapArgument("renameTo", "rename", 0, "forRemoving")
                .mapArgument("renameTo", "rename", 1, "forRemoving")
                .mapArgument("setLastModified", "setLastModifiedTime", 0, "forRemoving")
                .mapArgument("setReadOnly", "setReadOnly" + file, 0, "forRemoving")
                .mapArgument("setReadable|setWritable|setExecutable", "setPermission", 0, "forRemoving")
                .mapArgument("mkdir", "createDirectory", 0, "forNewFolder")
                .mapArgument("createNewFile|createTempFile", "createFileExclusively", 0, "forNewFile")
                .mapCallResult("normalizedList", "list" + file, "sorted")
                .mapResult("lastModified", "lastModified", "this")
                .mapResult("setLastModified", "modifiedAt", "this", "0")
                .mapResult("mkdir", "modifiedNow", "this")
                .mapResult("renameTo", "renamed", "this", "0")
                .mapResult("getTotalSpace", "totalSpace")
                .mapResult("getFreeSpace|getUsableSpace", "freeSpace");
        patches.of("java/io/UnixFileSystem", FileHooks.class)
                .mapResult("resolve" + file, "absolutePath", "0")
                .answer("canonicalize", "canonicalPath", "0");
        patches.of("java/io/FileNotFoundException", FileHooks.class)
                .mapParameter("<init>(Ljava/lang/String;Ljava/lang/String;", 0, "failedPath", "1");
    }

    private static void addStreams(Patches patches) {
        String fromDescriptor = "<init>(Ljava/io/FileDescriptor;";
        patches.of("java/io/FileInputStream", FileHooks.class)
                .mapArgument("open", "open0", 0, "openToRead")
                .onExit("open", "opened", "this", "0")
                .mapParameter(fromDescriptor, 0, "unlessStandard");
        patches.of("java/io/FileOutputStream", FileHooks.class)
                .mapArgument("open", "open0", 0, "openToWrite")
                .onExit("open", "opened", "this", "0")
                .mapParameter(fromDescriptor, 0, "unlessStandard")
                .mapArgument("*", "writeBytes", 2, "writingTo", "this.path")
                .mapArgument("*", "write(IZ)", 0, "writingByteTo", "this.path");
        patches.of("java/io/RandomAccessFile", FileHooks.class)
                .mapArgument("open", "open0", 0, "openInMode", "1")
                .onExit("open", "opened", "this", "0")
                .mapArgument("*", "writeBytes([BII)", 2, "writing")
                .mapArgument("*", "write0", 0, "writingByte");
        patches.of("java/util/zip/ZipFile", FileHooks.class)
                .onExit("<init>(Ljava/io/File;ILjava/nio/charset/Charset;", "opened", "this", "0");
        patches.of("sun/nio/ch/FileChannelImpl", FileHooks.class)
                .mapResult("write(Ljava/nio/ByteBuffer;", "writing")
                .mapResult("write([|transferTo|transferFrom", "writingMany");
    }

    private static void addNio(Patches patches) {
        patches.of("sun/nio/fs/UnixPath", NioHooks.class).mapResult("getByteArrayForSysCalls", "toHost", "this");
        patches.of("sun/nio/fs/UnixFileSystem", NioHooks.class).mapResult("defaultDirectory", "workingFolder");
        patches.of("sun/nio/fs/UnixNativeDispatcher", NioHooks.class)
                .mapResult("openatSupported", "mayUseOpenat")
                .onEntry("open", "opening", "0", "1")
                .onEntry("unlink|rmdir|chown|lchown|chmod", "changing", "0")
                .onEntry("rename", "renaming", "0", "1")
                .onEntry("mkdir", "makingFolder", "0")
                .onEntry("link|symlink|mknod", "linking")
                .mapParameter("access", 1, "accessMode", "0")
                .mapResult("realpath|readlink", "toPhone")
                .onExit("lstat|stat2|stat" + PATH + "L", "statted", "0", "1");
        patches.of("sun/nio/fs/UnixFileAttributeViews$Basic", NioHooks.class)
                .onEntry("setTimes", "settingTimes", "this.file", "0");
        patches.of("sun/nio/fs/UnixFileSystemProvider", NioHooks.class)
                .mapResult("newDirectoryStream", "sorted")
                .onEntry("copy", "copying", "0");
        patches.of("sun/nio/fs/UnixChannelFactory", NioHooks.class).mapResult("newFileChannel(I", "opened", "1");
    }

    private static void addNetwork(Patches patches) {
        patches.of("java/net/InetAddress", NetworkHooks.class)
                .answer("getAllByName0", "resolve", "0")
                .answer("getLocalHost", "localHost")
                .answer("getHostFromNameService", "nameOf", "0")
                .onEntry("isReachable", "refuse");
        patches.of("sun/nio/ch/NioSocketImpl", NetworkHooks.class)
                .onEntry("connect(Ljava/net/SocketAddress;", "connectingTo", "0");
        patches.of("sun/nio/ch/NioSocketImpl", Backends.class)
                .onExit("connect(Ljava/net/SocketAddress;", "connected", "this")
                .onEntry("implWrite", "writing", "this")
                .onEntry("implRead", "reading", "this", "this.timeout");
        // Each of these goes in front of the one before, so the guard sees the address that the app gave.
        String connect = "connect(Ljava/net/ProtocolFamily;Ljava/io/FileDescriptor;Ljava/net/InetAddress;";
        patches.of("sun/nio/ch/Net", Backends.class)
                .mapParameter(connect, 2, "realAddress")
                .mapParameter(connect, 3, "realPort", "2");
        patches.of("sun/nio/ch/Net", NetworkHooks.class)
                .onEntry(connect, "connecting", "2", "3")
                .onEntry("bind", "refuse");
        patches.of("sun/nio/ch/UnixDomainSockets", NetworkHooks.class).onEntry("bind|connect", "refuse");
        // Java 17 still has the old sockets, behind a system property.
        patches.of("java/net/AbstractPlainSocketImpl", NetworkHooks.class).onEntry("create", "refuse");
        patches.of("java/net/AbstractPlainDatagramSocketImpl", NetworkHooks.class)
                .onEntry("create", "refuse");
        patches.of("sun/nio/ch/SelectorImpl", NetworkHooks.class).mapParameter("lockAndDoSelect", 1, "selectTimeout");
    }
}
