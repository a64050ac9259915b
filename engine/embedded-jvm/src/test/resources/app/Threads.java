package app;

import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Date;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

public class Threads {
    private static volatile boolean flag;
    private static volatile int sink;

    interface Work {
        void run() throws Exception;
    }

    static Thread start(Work work) {
        Thread thread = new Thread() {
            @Override
            public void run() {
                try {
                    work.run();
                } catch (RuntimeException e) {
                    throw e;
                } catch (Exception e) {
                    throw new IllegalStateException(e);
                }
            }
        };
        thread.start();
        return thread;
    }

    static void compute(int iterations) {
        for (int i = 0; i < iterations; i++) {
            sink++;
        }
    }

    public static String race() throws Exception {
        StringBuilder order = new StringBuilder();
        List<Thread> threads = new ArrayList<>();
        for (char name : "abc".toCharArray()) {
            threads.add(start(() -> {
                for (int i = 0; i < 10; i++) {
                    order.append(name);
                    compute(100_000 + ThreadLocalRandom.current().nextInt(50_000));
                }
            }));
        }
        for (Thread thread : threads) {
            thread.join();
        }
        return order.toString();
    }

    private static synchronized void twice(StringBuilder order, char name) throws Exception {
        order.append(name);
        Thread.sleep(3);
        order.append(name);
    }

    public static String contend() throws Exception {
        StringBuilder order = new StringBuilder();
        List<Thread> threads = new ArrayList<>();
        for (char name : "abc".toCharArray()) {
            threads.add(start(() -> {
                Random random = new Random();
                for (int i = 0; i < 4; i++) {
                    twice(order, name);
                    compute(random.nextInt(200_000));
                    synchronized (Threads.class) {
                        order.append(name);
                        compute(150_000);
                        order.append(name);
                    }
                    Thread.sleep(random.nextInt(3));
                }
            }));
        }
        for (Thread thread : threads) {
            thread.join();
        }
        return order.toString();
    }

    public static String greedy() throws Exception {
        Object surface = new Object();
        start(() -> {
            for (int frame = 0; frame < 100; frame++) {
                synchronized (surface) {
                    Thread.sleep(16);
                }
            }
        });
        long start = System.currentTimeMillis();
        Thread.sleep(1);
        synchronized (surface) {
            return System.currentTimeMillis() - start + " ms";
        }
    }

    public static String contendInJdk() throws Exception {
        Map<String, String> map = new ConcurrentHashMap<>();
        start(() -> map.computeIfAbsent("key", key -> {
            compute(500_000);
            return "first";
        }));
        Thread.sleep(1);
        return map.computeIfAbsent("key", key -> "second") + " " + map.get("key");
    }

    public static String sleepForADay() throws Exception {
        long start = System.nanoTime();
        TimeUnit.DAYS.sleep(1);
        return TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start) + " s "
                + new SimpleDateFormat("yyyy-MM-dd HH:mm").format(new Date()) + " " + Instant.now() + " "
                + Calendar.getInstance().get(Calendar.DAY_OF_MONTH);
    }

    public static String timers() throws Exception {
        long start = System.currentTimeMillis();
        List<String> log = new ArrayList<>();
        Runnable note =
                () -> log.add(Thread.currentThread().getName() + "@" + (System.currentTimeMillis() - start) / 1000);
        new Timer()
                .schedule(
                        new TimerTask() {
                            @Override
                            public void run() {
                                note.run();
                            }
                        },
                        2000);
        Executors.newSingleThreadScheduledExecutor().scheduleAtFixedRate(note, 1, 3, TimeUnit.SECONDS);
        new Thread() {
            @Override
            public void run() {
                try {
                    sleep(3000);
                    note.run();
                } catch (InterruptedException e) {
                    log.add("interrupted");
                }
            }
        }.start();
        new CountDownLatch(1).await(5, TimeUnit.SECONDS);
        log.add("timeout@" + (System.currentTimeMillis() - start) / 1000);
        return log.toString();
    }

    public static String waitAndNotify() throws Exception {
        Deque<Integer> box = new ArrayDeque<>();
        start(() -> {
            for (int i = 0; i < 5; i++) {
                synchronized (box) {
                    while (!box.isEmpty()) {
                        box.wait();
                    }
                    box.add(i);
                    box.notify();
                    Thread.sleep(1);
                }
            }
        });
        List<Integer> taken = new ArrayList<>();
        long start = System.currentTimeMillis();
        synchronized (box) {
            while (taken.size() < 5) {
                while (box.isEmpty()) {
                    box.wait();
                }
                taken.add(box.remove());
                box.notifyAll();
            }
            box.wait(7000);
        }
        long seconds = (System.currentTimeMillis() - start) / 1000;
        PipedOutputStream out = new PipedOutputStream();
        PipedInputStream in = new PipedInputStream(out);
        start(() -> out.write(42));
        return taken + " " + seconds + " s piped " + in.read();
    }

    public static String interrupts() throws Exception {
        List<Object> log = new ArrayList<>();
        Map<String, Work> waits = new LinkedHashMap<>();
        waits.put("sleep", () -> Thread.sleep(1_000_000));
        waits.put("wait", () -> {
            synchronized (log) {
                log.wait();
            }
        });
        waits.put("take", () -> new LinkedBlockingQueue<>().take());
        for (String name : waits.keySet()) {
            Thread thread = start(() -> {
                try {
                    waits.get(name).run();
                } catch (InterruptedException e) {
                    log.add(name);
                }
            });
            Thread.sleep(1);
            log.add(thread.getState());
            thread.interrupt();
            log.add(thread.isInterrupted());
            thread.join();
            log.add(thread.isAlive());
        }
        return log.toString();
    }

    public static String spin() {
        long start = System.currentTimeMillis();
        start(() -> {
            Thread.sleep(45);
            flag = true;
        });
        while (!flag) {
            sink++;
        }
        return "flag after " + Math.round((System.currentTimeMillis() - start) / 10.0) * 10 + " ms";
    }

    /** The expression would need about 2 to the 60 tries, so the reset must end its thread. */
    public static String backtrack() throws InterruptedException {
        Thread matching = start(() -> repeat("a", 60).matches("(a|aa?)*\\1b"));
        long start = System.currentTimeMillis();
        matching.join(50);
        return matching.getState() + " after " + Math.round((System.currentTimeMillis() - start) / 10.0) * 10 + " ms";
    }

    public static String matchQuickly() {
        String words = repeat("word ", 20_000);
        String blank = repeat(" ", 1_000_000);
        long start = System.nanoTime();
        boolean found = words.matches("[\\w ]*?$") && words.matches(".*") && blank.split("x[yz]").length == 1;
        return found + " after " + (System.nanoTime() - start) / 1_000_000 + " ms";
    }

    private static String repeat(String text, int times) {
        return new String(new char[times]).replace("\0", text);
    }

    public static String commonPool() throws Exception {
        BlockingQueue<String> names = new LinkedBlockingQueue<>();
        CompletableFuture.runAsync(() -> names.add(Thread.currentThread().getName()));
        String name = names.take();
        Executor later = (Executor) CompletableFuture.class
                .getMethod("delayedExecutor", long.class, TimeUnit.class)
                .invoke(null, 1, TimeUnit.MINUTES);
        String delayed = CompletableFuture.supplyAsync(() -> "delayed", later).get();
        later.execute(() -> {
            throw new IllegalStateException("left over");
        });
        return name + " " + IntStream.range(0, 1000).parallel().sum() + " " + delayed + " "
                + Runtime.getRuntime().availableProcessors();
    }

    public static String stubborn() throws Exception {
        Object lock = new Object();
        Work[] works = {
            () -> Thread.sleep(1000),
            () -> compute(Integer.MAX_VALUE),
            () -> new SynchronousQueue<>().take(),
            () -> new Semaphore(0).acquireUninterruptibly(),
            () -> start(() -> Thread.sleep(1000)).join(),
            () -> {
                synchronized (lock) {
                    Thread.sleep(1000);
                }
            }
        };
        for (int i = 0; i < 2 * works.length; i++) {
            Work work = works[i / 2];
            start(() -> {
                while (true) {
                    try {
                        work.run();
                    } catch (Throwable swallowed) {
                        sink++;
                    }
                }
            });
        }
        Thread.sleep(10);
        return "started";
    }

    public static String crash() throws Exception {
        start(() -> {
                    throw new IllegalStateException("crash");
                })
                .join();
        return "survived";
    }

    public static String deadlock() throws Exception {
        Object first = new Object();
        Object second = new Object();
        start(() -> lockBoth(first, second));
        lockBoth(second, first);
        return "finished";
    }

    private static void lockBoth(Object outer, Object inner) throws Exception {
        synchronized (outer) {
            Thread.sleep(1);
            synchronized (inner) {
                sink++;
            }
        }
    }
}
