package decklauncher;

import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.time.*;
import java.util.*;

/**
 * Runs a Java program again and again in one process, each time as if it had just started. After
 * each run it prints a marker, and then 0 if the run ended well or 1 if it failed.
 *
 * <p>It is compiled by the user's own JDK, so it keeps to Java 8.
 */
public final class Launcher {
    /** The clock is moved on by up to 2^42 milliseconds, which is about 140 years. */
    private static final int BITS_OF_OFFSET = 42;
    /** While a thread is waited for, any other may call System.exit. */
    private static final int MILLISECONDS_BETWEEN_LOOKS = 10;

    private static long clockOffset;
    private static PrintStream output;
    /** The status that this run gave to System.exit, or null if it has not called that. */
    private static volatile Integer exitStatus;

    /** Unwinds the stack of a run that has called System.exit. */
    private static final class Exit extends Error {}

    public static void main(String[] args) throws IOException, InterruptedException {
        String endOfRun = System.getenv("DECK_END_OF_RUN");
        Answers answers = new Answers(System.in);
        OutputStream pipe = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)) {
            /** A run may close its System.out, but the next one needs the pipe too. */
            @Override
            public void close() {}
        };
        Random random = new Random();
        while (true) {
            clockOffset = random.nextLong() >>> (Long.SIZE - BITS_OF_OFFSET);
            exitStatus = null;
            answers.rewind();
            System.setIn(answers);
            output = new PrintStream(pipe, false, "UTF-8");
            System.setOut(output);
            boolean hasEndedWell = runOnce(args[0], answers);
            boolean isAlone = waitForOtherThreads(hasEndedWell);
            pipe.write((endOfRun + (hasEndedWell ? "0" : "1")).getBytes("UTF-8"));
            pipe.flush();
            if (!isAlone) {
                // Only the end of the process can stop the threads that this run has left.
                System.exit(0);
            }
        }
    }

    /**
     * Waits for the program's threads as Java does after main, unless the run has exited or failed.
     * It says whether none is left.
     */
    private static boolean waitForOtherThreads(boolean hasEndedWell) throws InterruptedException {
        while (true) {
            Thread other = anotherThread();
            if (other == null || exitStatus != null || !hasEndedWell) {
                return other == null;
            }
            other.join(MILLISECONDS_BETWEEN_LOOKS);
        }
    }

    /** A thread that would keep Java running, or null if this is the only one. */
    private static Thread anotherThread() {
        Thread[] threads = new Thread[Thread.activeCount()];
        Thread.enumerate(threads);
        for (Thread thread : threads) {
            if (thread != null && thread != Thread.currentThread() && !thread.isDaemon()) {
                return thread;
            }
        }
        return null;
    }

    /** Calls the program's main, and says whether it ended well. */
    private static boolean runOnce(String className, Answers answers) {
        boolean hasEndedWell = true;
        try {
            callMain(new FreshLoader().loadClass(className));
        } catch (ReflectiveOperationException | LinkageError failure) {
            // A game that fails at a prompt that has no answer is judged on what it dealt before.
            hasEndedWell = answers.hasRunOut() && isForWantOfInput(failure.getCause());
        }
        return exitStatus == null ? hasEndedWell : exitStatus == 0;
    }

    /** At the end of the input a Scanner throws, and the other readers give null. */
    private static boolean isForWantOfInput(Throwable thrown) {
        return thrown instanceof NoSuchElementException
            || thrown instanceof NullPointerException
            || thrown instanceof NumberFormatException;
    }

    /** Since Java 25, main may belong to an object, and may have no parameters. */
    private static void callMain(Class<?> program) throws ReflectiveOperationException {
        Method main;
        Object[] arguments;
        try {
            main = program.getDeclaredMethod("main", String[].class);
            arguments = new Object[] {new String[0]};
        } catch (NoSuchMethodException missing) {
            main = program.getDeclaredMethod("main");
            arguments = new Object[0];
        }
        Object owner = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            owner = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(owner, arguments);
    }

    // The program calls the methods from here on in place of the library's. ClassFile sees to that.

    public static void exit(int status) {
        if (exitStatus == null) {
            exitStatus = status;
        }
        System.out.flush();
        // A finally block would not have run, so what it prints must be dropped.
        output.close();
        throw new Exit();
    }

    public static void sleep(long milliseconds) {
        clockOffset += milliseconds;
    }

    public static long currentTimeMillis() {
        return System.currentTimeMillis() + clockOffset;
    }

    public static Date dateNow() {
        return new Date(currentTimeMillis());
    }

    public static Calendar calendarNow() {
        Calendar calendar = Calendar.getInstance();
        calendar.setTime(dateNow());
        return calendar;
    }

    public static Instant instantNow() {
        return Instant.now().plusMillis(clockOffset);
    }
}

/**
 * The input of every run. IO.readln keeps one reader for good, so there is one stream, which is
 * rewound. It gives a line at a time, so that no reader holds lines over for the next run.
 */
final class Answers extends InputStream {
    private final byte[] bytes;
    private int next;
    private boolean hasRunOut;

    Answers(InputStream source) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (int read = source.read(); read >= 0; read = source.read()) {
            all.write(read);
        }
        bytes = all.toByteArray();
    }

    void rewind() {
        next = 0;
        hasRunOut = false;
    }

    /** Whether this run has asked for more than there is. */
    boolean hasRunOut() {
        return hasRunOut;
    }

    @Override
    public int read() {
        if (next == bytes.length) {
            hasRunOut = true;
            return -1;
        }
        return Byte.toUnsignedInt(bytes[next++]);
    }

    @Override
    public int read(byte[] buffer, int start, int most) {
        int count = 0;
        while (count < most) {
            int read = read();
            if (read < 0) {
                return count == 0 ? -1 : count;
            }
            buffer[start + count] = (byte) read;
            count++;
            if (read == '\n') {
                break;
            }
        }
        return count;
    }
}

/** Loads the program's classes anew for one run, which resets their static fields. */
final class FreshLoader extends ClassLoader {
    private static final byte[] NOT_THE_PROGRAMS = new byte[0];
    /** Each class is read and changed only once. */
    private static final Map<String, byte[]> CLASSES = new HashMap<>();

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!CLASSES.containsKey(name)) {
            CLASSES.put(name, read(name));
        }
        byte[] bytes = CLASSES.get(name);
        if (bytes == NOT_THE_PROGRAMS) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    private static byte[] read(String name) {
        if (name.startsWith("decklauncher.")) {
            return NOT_THE_PROGRAMS;
        }
        Path path = Paths.get(System.getProperty("java.class.path"), name.replace('.', '/') + ".class");
        try {
            return new ClassFile(Files.readAllBytes(path)).withCallsRedirected();
        } catch (IOException missing) {
            return NOT_THE_PROGRAMS;
        }
    }
}

/**
 * A compiled class, whose calls to a few of the library's methods can be sent to Launcher's.
 *
 * <p>A class file begins with a numbered list of constants, and each call names a method by its
 * number in that list. Section 4.4 of the Java Virtual Machine Specification has the details.
 */
final class ClassFile {
    /** The first byte of a constant says what kind it is. */
    private static final int TEXT = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int STRING = 8;
    private static final int METHOD = 10;
    private static final int NAME_AND_TYPE = 12;
    private static final int METHOD_HANDLE = 15;
    private static final int METHOD_TYPE = 16;
    /** Where the file says how many constants it has, and where the first of them begins. */
    private static final int PLACE_OF_COUNT = 8;
    private static final int PLACE_OF_CONSTANTS = 10;
    /** Instructions. */
    private static final byte NEW = (byte) 0xbb;
    private static final byte DUP = 0x59;
    private static final byte INVOKE_SPECIAL = (byte) 0xb7;
    private static final byte INVOKE_STATIC = (byte) 0xb8;

    private final ByteBuffer file;
    /** Where each constant begins, by its number. */
    private final int[] places;
    private final int endOfConstants;
    private final ByteArrayOutputStream addedBytes = new ByteArrayOutputStream();
    private final DataOutputStream added = new DataOutputStream(addedBytes);
    /** The number that the next constant to be added gets. */
    private int nextNumber;

    ClassFile(byte[] bytes) {
        file = ByteBuffer.wrap(bytes);
        nextNumber = file.getChar(PLACE_OF_COUNT);
        places = new int[nextNumber];
        int place = PLACE_OF_CONSTANTS;
        for (int number = 1; number < places.length; number++) {
            places[number] = place;
            if (bytes[place] == LONG || bytes[place] == DOUBLE) {
                // These take up two numbers.
                number++;
            }
            place += sizeOfConstant(place);
        }
        endOfConstants = place;
    }

    private int sizeOfConstant(int place) {
        switch (file.get(place)) {
            case TEXT:
                return 3 + file.getChar(place + 1);
            case CLASS:
            case STRING:
            case METHOD_TYPE:
                return 3;
            case METHOD_HANDLE:
                return 4;
            case LONG:
            case DOUBLE:
                return 9;
            default:
                return 5;
        }
    }

    /** The name of the method of Launcher's that takes the place of a static method, or null. */
    private static String replacementFor(String method) {
        switch (method) {
            case "java/lang/System.exit(I)V":
                return "exit";
            case "java/lang/Thread.sleep(J)V":
                return "sleep";
            case "java/lang/System.currentTimeMillis()J":
                return "currentTimeMillis";
            case "java/util/Calendar.getInstance()Ljava/util/Calendar;":
                return "calendarNow";
            case "java/time/Instant.now()Ljava/time/Instant;":
                return "instantNow";
            default:
                return null;
        }
    }

    byte[] withCallsRedirected() throws IOException {
        int launcher = addConstant(CLASS, addText("decklauncher/Launcher"));
        for (int number = 1; number < places.length; number++) {
            int place = places[number];
            if (place == 0 || file.get(place) != METHOD) {
                continue;
            }
            // After its kind, a method has the number of its class, and that of its name and type.
            int owner = file.getChar(place + 1);
            int placeOfName = places[file.getChar(place + 3)];
            String type = textAt(placeOfName + 3);
            String method = textAt(places[owner] + 1) + "." + textAt(placeOfName + 1) + type;
            String replacement = replacementFor(method);
            if (replacement != null) {
                file.putChar(place + 1, (char) launcher);
                file.putChar(place + 3, (char) addNameAndType(replacement, type));
            } else if (method.equals("java/util/Date.<init>()V")) {
                int dateNow = addConstant(METHOD, launcher, addNameAndType("dateNow", "()Ljava/util/Date;"));
                replaceConstructor(owner, number, dateNow);
            }
        }
        file.putChar(PLACE_OF_COUNT, (char) nextNumber);
        ByteArrayOutputStream changed = new ByteArrayOutputStream();
        changed.write(file.array(), 0, endOfConstants);
        addedBytes.writeTo(changed);
        changed.write(file.array(), endOfConstants, file.limit() - endOfConstants);
        return changed.toByteArray();
    }

    /**
     * Changes each `new Owner()` into a call of a static method. The call is shorter than the three
     * instructions that it replaces, and the zeros that fill the rest mean "do nothing".
     */
    private void replaceConstructor(int owner, int constructor, int method) {
        byte[] construction = ByteBuffer.allocate(7)
            .put(NEW).putChar((char) owner).put(DUP).put(INVOKE_SPECIAL).putChar((char) constructor).array();
        byte[] call = ByteBuffer.allocate(7).put(INVOKE_STATIC).putChar((char) method).array();
        byte[] bytes = file.array();
        for (int place = endOfConstants; place + call.length <= bytes.length; place++) {
            if (Arrays.equals(construction, Arrays.copyOfRange(bytes, place, place + call.length))) {
                System.arraycopy(call, 0, bytes, place, call.length);
            }
        }
    }

    /** The text constant whose number is stored at this place. */
    private String textAt(int placeOfNumber) throws IOException {
        int place = places[file.getChar(placeOfNumber)];
        return new String(file.array(), place + 3, file.getChar(place + 1), "UTF-8");
    }

    private int addText(String text) throws IOException {
        added.writeByte(TEXT);
        added.writeUTF(text);
        return nextNumber++;
    }

    private int addNameAndType(String name, String type) throws IOException {
        return addConstant(NAME_AND_TYPE, addText(name), addText(type));
    }

    /** Adds a constant that is made of the numbers of others, and gives its own number. */
    private int addConstant(int kind, int... parts) throws IOException {
        added.writeByte(kind);
        for (int part : parts) {
            added.writeChar(part);
        }
        return nextNumber++;
    }
}
