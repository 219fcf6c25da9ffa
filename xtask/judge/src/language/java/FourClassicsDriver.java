package fourclassics;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Runs one Java program on case after case. Each case gets a new class loader, and so new static
 * fields. The protocol is described in run/server.rs.
 */
public final class FourClassicsDriver {
    /** The exit code of the current case, once the program has asked to exit. */
    private static volatile Integer exitCode;

    /** The program's calls to System.exit have been changed to come here. */
    public static synchronized void exit(int code) {
        if (exitCode == null) exitCode = code;
        throw new Error("exit");
    }

    public static void main(String[] args) throws Exception {
        String notes = System.getenv("FOUR_CLASSICS_NOTES");
        if (notes == null) serve(args[0], Paths.get(args[1]));
        else watch(args[0], new PrintStream(new FileOutputStream(notes), true));
    }

    /** Runs one case, and takes the notes that language/watching.rs describes. */
    private static void watch(String mainClass, PrintStream notes) {
        Thread watcher = new Thread(() -> {
            while (true) {
                java.util.concurrent.locks.LockSupport.parkNanos(25_000_000);
                for (Map.Entry<Thread, StackTraceElement[]> it : Thread.getAllStackTraces().entrySet()) {
                    if (it.getKey().isDaemon() || it.getKey().getState() != Thread.State.RUNNABLE) continue;
                    for (StackTraceElement call : it.getValue()) {
                        if (call.getClassName().matches("(java|jdk|sun|fourclassics)\\..*")) continue;
                        if (call.getLineNumber() > 0) notes.println("at " + call.getLineNumber());
                        break;
                    }
                }
            }
        });
        watcher.setDaemon(true);
        watcher.start();
        run(ClassLoader.getSystemClassLoader(), mainClass);
    }

    private static void serve(String mainClass, Path classes) throws Exception {
        InputStream requests = new FileInputStream(System.getenv("FOUR_CLASSICS_REQUESTS"));
        OutputStream replies = new FileOutputStream(System.getenv("FOUR_CLASSICS_REPLIES"));
        InputStream stdin = new FileInputStream(FileDescriptor.in);
        OutputStream stdout = new FileOutputStream(FileDescriptor.out);

        replies.write(0);
        while (requests.read() >= 0) {
            exitCode = null;
            System.setIn(new BufferedInputStream(new FilterInputStream(stdin) {
                @Override public void close() {}
            }));
            System.setOut(new PrintStream(new BufferedOutputStream(new Output(stdout), 128), true));
            boolean hasThrown = !run(new Loader(classes), mainClass);
            // A thread that lives on could disturb the next case, so we give up.
            if (!joinOtherThreads()) Runtime.getRuntime().halt(1);
            replies.write((exitCode == null ? hasThrown : exitCode != 0) ? 1 : 0);
        }
    }

    private static boolean run(ClassLoader loader, String mainClass) {
        try {
            Class<?> type = loader.loadClass(mainClass);
            Method main;
            try {
                main = type.getDeclaredMethod("main", String[].class);
            } catch (NoSuchMethodException sinceJava25) {
                main = type.getDeclaredMethod("main");
            }
            main.setAccessible(true);
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.invoke(instance, main.getParameterCount() == 0 ? null : new Object[] {new String[0]});
            return true;
        } catch (Throwable thrown) {
            return false;
        }
    }

    private static boolean joinOtherThreads() throws InterruptedException {
        Thread[] threads = new Thread[2];
        while (Thread.enumerate(threads) > 1) {
            Thread other = threads[0] == Thread.currentThread() ? threads[1] : threads[0];
            if (other.isDaemon()) return false;
            other.join();
        }
        return true;
    }

    /** Standard output for one case. Like the real one, it takes nothing after the exit. */
    private static final class Output extends FilterOutputStream {
        Output(OutputStream stdout) { super(stdout); }

        @Override public void write(byte[] bytes, int start, int length) throws IOException {
            if (exitCode == null) out.write(bytes, start, length);
        }

        @Override public void close() {}
    }

    /** Defines the program's classes anew. Every other class comes from the usual loader. */
    private static final class Loader extends ClassLoader {
        private static final Map<String, Optional<byte[]>> FILES = new ConcurrentHashMap<>();
        private final Path classes;

        Loader(Path classes) { this.classes = classes; }

        @Override protected synchronized Class<?> loadClass(String name, boolean resolve)
                throws ClassNotFoundException {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) return loaded;
            byte[] bytes = FILES.computeIfAbsent(name, this::read).orElse(null);
            if (bytes == null) return super.loadClass(name, resolve);
            return defineClass(name, bytes, 0, bytes.length);
        }

        private Optional<byte[]> read(String name) {
            try {
                Path file = classes.resolve(name.replace('.', '/') + ".class");
                return Optional.of(Files.readAllBytes(file));
            } catch (IOException notTheProgram) {
                return Optional.empty();
            }
        }
    }
}
