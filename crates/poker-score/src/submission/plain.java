// ZeroJudge b519.
import java.util.Scanner;

class Main {
    // Tries all ten straights. In the last one, rank 13 is the ace again.
    static boolean isStraight(int[] ofRank) {
        for (int lowest = 0; lowest < 10; lowest++) {
            int found = 0;
            for (int rank = lowest; rank < lowest + 5; rank++) {
                if (ofRank[rank % 13] == 1) found++;
            }
            if (found == 5) return true;
        }
        return false;
    }

    static int score(int[] hand) {
        // Cards count from 1 and arrays from 0, so subtract before dividing.
        int[] ofRank = new int[13];
        int[] ofSuit = new int[4];
        for (int card : hand) {
            ofRank[(card - 1) % 13]++;
            ofSuit[(card - 1) / 13]++;
        }
        if (isStraight(ofRank)) {
            int firstSuit = (hand[0] - 1) / 13;
            return ofSuit[firstSuit] == 5 ? 7 : 4;
        }

        // Which ranks match makes no difference, only how many groups there are of each size.
        int[] groups = new int[6];
        for (int size : ofRank) groups[size]++;
        if (groups[4] == 1) return 6;
        if (groups[3] == 1) return groups[2] == 1 ? 5 : 3;
        // Nothing, a pair or two pair.
        return groups[2];
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int[] hand = new int[5];
        while (input.hasNextInt()) {
            int count = input.nextInt();
            for (int done = 0; done < count; done++) {
                for (int i = 0; i < 5; i++) {
                    if (!input.hasNextInt()) return;
                    hand[i] = input.nextInt();
                }
                System.out.println(score(hand));
            }
        }
    }
}
