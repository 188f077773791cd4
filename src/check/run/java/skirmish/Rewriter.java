package skirmish;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Changes a student's class file, so that it uses {@link Detours} and {@link StandIns}. No instruction moves. */
final class Rewriter {
    /** These go to the static methods of the same names in {@link Detours}. An object becomes the first argument. */
    private static final List<String> CALLS = Arrays.asList(
        "java/lang/System.exit", "java/lang/Runtime.exit", "java/lang/Runtime.halt", "java/lang/System.console",
        "java/lang/Thread.sleep", "java/util/concurrent/TimeUnit.sleep",
        "java/nio/file/Paths.get", "java/nio/file/Path.of",
        "java/lang/Math.random", "java/util/Collections.shuffle(Ljava/util/List;)V");
    /** These are made as the subclasses of the same names in {@link Detours}. */
    private static final List<String> SUBCLASSED =
        Arrays.asList("java/io/File", "java/io/FileReader", "java/io/FileInputStream", "java/util/Random");
    private static final String DETOURS = "skirmish/Detours";

    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10, NAME_AND_TYPE = 12;
    /** The length of a constant after its tag, by tag. A text is longer by its bytes. */
    private static final int[] CONSTANT_LENGTHS = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private static final int INCREMENT = 0x84, TABLE_SWITCH = 0xaa, LOOKUP_SWITCH = 0xab, CALL_VIRTUAL = 0xb6,
        CALL_SPECIAL = 0xb7, CALL_STATIC = 0xb8, NEW = 0xbb, WIDE = 0xc4;
    /** The length of an instruction by its code, 64 to a line. A 0 stands where it varies. */
    private static final String INSTRUCTION_LENGTHS =
        "1111111111111111232332222211111111111111111111111111112222211111"
        + "1111111111111111111111111111111111111111111111111111111111111111"
        + "1111311111111111111111111333333333333333320011111133333335532311"
        + "3311043355";

    private final byte[] code;
    private final ByteBuffer file;
    /** Where each constant's content starts. */
    private final int[] starts;
    private final ByteArrayOutputStream pool = new ByteArrayOutputStream();
    private final DataOutputStream constants = new DataOutputStream(pool);
    private int count;
    private String superclass;

    private Rewriter(byte[] code) {
        this.code = code;
        file = ByteBuffer.wrap(code);
        count = file.getChar(8);
        starts = new int[count];
    }

    static byte[] rewrite(byte[] code) throws IOException {
        Rewriter rewriter = new Rewriter(code);
        int rest = rewriter.copyConstants();
        rewriter.visitMembers(rest);
        ByteBuffer result = ByteBuffer.allocate(10 + rewriter.pool.size() + code.length - rest);
        result.put(code, 0, 8).putChar((char) rewriter.count).put(rewriter.pool.toByteArray());
        return result.put(code, rest, code.length - rest).array();
    }

    /** Gives the place after the last of them. */
    private int copyConstants() throws IOException {
        int place = 10;
        for (int index = 1; index < starts.length; index++) {
            int tag = code[place];
            int length = CONSTANT_LENGTHS[tag] + (tag == UTF8 ? file.getChar(place + 1) : 0);
            starts[index] = place + 1;
            if (tag == UTF8) {
                writeText(text(index));
            } else {
                constants.write(code, place, 1 + length);
            }
            place += 1 + length;
            index += tag == LONG || tag == DOUBLE ? 1 : 0;
        }
        return place;
    }

    private void visitMembers(int start) throws IOException {
        superclass = textAt(starts[file.getChar(start + 4)]);
        int place = start + 8 + 2 * file.getChar(start + 6);
        // The fields and the methods are two tables of one form.
        for (int table = 0; table < 2; table++) {
            int members = file.getChar(place);
            place += 2;
            for (; members > 0; members--) {
                int attributes = file.getChar(place + 6);
                for (place += 8; attributes > 0; attributes--) {
                    if (textAt(place).equals("Code")) {
                        visitCode(place + 14, file.getInt(place + 10));
                    }
                    place += 6 + file.getInt(place + 2);
                }
            }
        }
    }

    private void visitCode(int start, int length) throws IOException {
        for (int place = start; place < start + length; place = next(start, place)) {
            int instruction = code[place] & 0xff;
            if (instruction == NEW) {
                String made = textAt(starts[file.getChar(place + 1)]);
                if (isSubclassed(made)) {
                    file.putChar(place + 1, addClass(detourOf(made)));
                }
            } else if (instruction >= CALL_VIRTUAL && instruction <= CALL_STATIC) {
                visitCall(place, instruction);
            }
        }
    }

    private void visitCall(int place, int instruction) throws IOException {
        int method = starts[file.getChar(place + 1)];
        int signature = starts[file.getChar(method + 2)];
        String owner = textAt(starts[file.getChar(method)]);
        String name = textAt(signature);
        String type = textAt(signature + 2);
        // A thread of the student's own calls `sleep` under its own name.
        boolean isInherited = instruction == CALL_STATIC && name.equals("sleep") && !owner.startsWith("java/")
            && superclass.equals("java/lang/Thread") && type.equals("(J)V");
        if (name.equals("<init>") && isSubclassed(owner)) {
            file.putChar(place + 1, addMethod(detourOf(owner), name, type));
        } else if (isInherited || CALLS.contains(owner + "." + name) || CALLS.contains(owner + "." + name + type)) {
            String ownType = instruction == CALL_STATIC ? type : "(L" + owner + ";" + type.substring(1);
            code[place] = (byte) CALL_STATIC;
            file.putChar(place + 1, addMethod(DETOURS, name, ownType));
        }
    }

    private int next(int start, int place) {
        // A switch's numbers begin at a multiple of 4.
        int numbers = start + ((place - start + 4) & ~3);
        switch (code[place] & 0xff) {
            case TABLE_SWITCH:
                return numbers + 12 + 4 * (file.getInt(numbers + 8) - file.getInt(numbers + 4) + 1);
            case LOOKUP_SWITCH:
                return numbers + 8 + 8 * file.getInt(numbers + 4);
            case WIDE:
                return place + ((code[place + 1] & 0xff) == INCREMENT ? 6 : 4);
            default:
                return place + INSTRUCTION_LENGTHS.charAt(code[place] & 0xff) - '0';
        }
    }

    /** A subclass has to call the constructor of its true superclass. */
    private boolean isSubclassed(String name) {
        return SUBCLASSED.contains(name) && !name.equals(superclass);
    }

    private static String detourOf(String name) {
        return DETOURS + "$" + name.substring(name.lastIndexOf('/') + 1);
    }

    private char addMethod(String owner, String name, String type) throws IOException {
        return addPair(METHOD, addClass(owner), addPair(NAME_AND_TYPE, addText(name), addText(type)));
    }

    private char addClass(String name) throws IOException {
        char text = addText(name);
        constants.write(CLASS);
        constants.writeChar(text);
        return (char) count++;
    }

    private char addPair(int tag, char first, char second) throws IOException {
        constants.write(tag);
        constants.writeChar(first);
        constants.writeChar(second);
        return (char) count++;
    }

    private char addText(String text) throws IOException {
        writeText(text);
        return (char) count++;
    }

    private void writeText(String text) throws IOException {
        String renamed = StandIns.renamed(text.replace("java/io/Console", DETOURS + "$Console"));
        constants.write(UTF8);
        constants.writeChar(renamed.length());
        constants.writeBytes(renamed);
    }

    /** The text whose index stands at this place in the file. */
    private String textAt(int place) {
        return text(file.getChar(place));
    }

    /** It has a character for each byte, so it can be written back as it was. */
    private String text(int index) {
        return new String(code, starts[index] + 2, file.getChar(starts[index]), StandardCharsets.ISO_8859_1);
    }
}
