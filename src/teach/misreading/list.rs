//! Every misreading that we know. Where two fit equally, the earlier is named.

use super::snapshot::Snapshot;
use super::subject::Subject;
use crate::game::ants::Rules;

/// What a misreading goes against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The assignment's text.
    Text,
    /// Only a ruling of ours, on a point that the text leaves open.
    Ruling,
}

/// Declares [`Misreading`] and its table together. A sentence may name the kinds that own its subjects.
macro_rules! misreadings {
    (|$ant:ident, $zombie:ident| $($name:ident: $basis:ident, $($subject:ident)+, $sentence:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Misreading { $($name),* }

        impl Misreading {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn basis(self) -> Basis {
                match self { $(Self::$name => Basis::$basis),* }
            }

            /// The rule that is misread comes first.
            pub fn subjects(self) -> &'static [Subject] {
                match self { $(Self::$name => &[$(Subject::$subject),+]),* }
            }

            fn worded(self, $ant: &str, $zombie: &str) -> String {
                match self { $(Self::$name => format!($sentence)),* }
            }
        }
    };
}

misreadings! { |ant, zombie|
    MusterForgotten: Text, Muster, "the {ant} gets no bonus for the ants recruited";
    MusterLeavesOutItself: Text, Muster, "the {ant} does not count itself";
    MusterCountsTheLiving: Text, Muster, "the {ant} does not count the ants that have died";
    MusterCountsThisRound: Text, Muster, "the {ant}'s count starts again in each round";
    MusterFixedAtRecruiting: Text, Muster, "the {ant}'s attack never grows after it is recruited";
    MusterCountsOnce: Text, Muster, "the {ant} gets only one bonus, even if more are recruited";
    MusterCountsEveryAnt: Text, Muster, "the {ant} counts ants of every kind";
    MusterCountsRefusals: Text, Muster Recruiting, "the {ant} also counts ants that cost too much to buy";
    MusterHitsTwice: Ruling, Armor Muster, "the {ant}'s bonus is a second hit, which gets past armor";

    BlastForgotten: Text, Blast, "the {ant} dies without a blast";
    BlastSparesAnts: Text, Blast, "the {ant}'s blast does not hurt the other ants";
    BlastSparesZombies: Text, Blast, "the {ant}'s blast does not hurt the zombies";
    BlastHitsFrontZombie: Text, Blast, "the {ant}'s blast reaches only the front zombie";
    BlastHitsNextAnt: Text, Blast, "the {ant}'s blast reaches only the next ant";
    BlastInEveryFight: Text, Blast, "the {ant} blasts in every fight, and not only when it dies";
    BlastedAntsStay: Text, Blast, "an ant that a blast has killed stays in the colony";
    BlastedZombiesStay: Text, Blast, "a zombie that a blast has killed stays in the horde";
    BlastsDoNotChain: Text, Blast, "the {ant} has no blast if another blast killed it";
    BlastIsReflected: Ruling, Blast Reflect, "a blast is reflected onto the front zombie";

    CutDownForgotten: Text, CutDown, "a zombie that the {ant} kills still attacks";
    CutDownAlways: Text, CutDown, "a zombie never attacks the {ant}, even if the zombie survives";
    CutDownOnExactKill: Text, CutDown, "the {ant} is safe only when the zombie ends with exactly 0 life";
    CutDownOnOverkill: Text, CutDown, "the {ant} is safe only when the zombie ends with less than 0 life";

    HarvestForgotten: Text, Harvest, "the {ant}'s kills bring no bonus";
    HarvestOnExactKill: Text, Harvest, "the {ant}'s bonus is paid only when the zombie ends with exactly 0 life";
    HarvestOnOverkill: Text, Harvest, "the {ant}'s bonus is paid only when the zombie ends with less than 0 life";
    HarvestOnEveryHit: Text, Harvest, "the {ant}'s bonus is paid for every hit, even if the zombie survives";
    HarvestNeedsSurvival: Text, Harvest, "the {ant}'s bonus is paid only if the ant survives the fight";
    HarvestReplacesReward: Text, Harvest, "the {ant}'s bonus is paid in place of the reward";
    HarvestOnAnyDeath: Ruling, Harvest, "the {ant}'s bonus is paid for every zombie that dies in its fight";

    ReflectForgotten: Text, Reflect, "the {ant} reflects nothing";
    ReflectAll: Text, Reflect, "the {ant} reflects the whole attack";
    ReflectRoundsUp: Text, Reflect, "the damage that the {ant} reflects is rounded up";
    ReflectShields: Text, Reflect, "the {ant} takes only half of the damage";
    ReflectUnhurt: Text, Reflect, "the {ant} takes no damage";
    ReflectUpToLife: Ruling, Reflect, "the {ant} reflects half of the life that it lost, not of the attack";
    ReflectNeedsSurvival: Ruling, Reflect, "the {ant} does not reflect the attack that kills it";
    IdleTurnHits: Ruling, Armor Reflect, "the {ant} breaks armor before it reflects any damage";

    ReachHitsFront: Text, Reach, "the {ant} hits the front zombie";
    ReachFallsBack: Text, Reach, "the {ant} hits the front zombie when there is no second";
    ReachHitsBoth: Text, Reach, "the {ant} hits the front zombie as well as the second";
    ReachHitsLast: Text, Reach, "the {ant} hits the last zombie";

    ArmorForgotten: Text, Armor, "the {zombie} has no armor";
    ArmorNeverBreaks: Text, Armor, "the {zombie}'s armor is never used up";
    ArmorTakesTwo: Text, Armor, "the {zombie}'s armor lasts for two hits";
    ArmorStopsOnlyAttacks: Ruling, Armor, "the {zombie}'s armor stops only an ant's own attack";
    ReflectionPierces: Ruling, Armor Reflect, "the {ant}'s reflection passes through armor";
    SplashPierces: Ruling, Armor Splash, "a splash passes through armor";
    BlastPierces: Ruling, Armor Blast, "the {ant}'s blast passes through armor";

    SplashForgotten: Text, Splash, "the {zombie} does not hurt the one behind it";
    SplashHitsAll: Text, Splash, "the {zombie} hurts every zombie behind it";
    SplashHitsItself: Text, Splash, "the {zombie} hurts itself, and not the one behind it";
    SplashHitsAnt: Text, Splash, "the {zombie} hurts the second ant, and not the second zombie";
    SplashNeedsLife: Text, Splash, "a dying {zombie} does not hurt the one behind it";

    RaiseForgotten: Text, Raise, "the {zombie} never raises a zombie";
    RaiseAlways: Text, Raise, "the {zombie} raises a zombie with every attack, even if the ant survives";
    RaiseOnExactKill: Text, Raise, "the {zombie} raises a zombie only when the ant ends with exactly 0 life";
    RaiseOnOverkill: Text, Raise, "the {zombie} raises a zombie only when the ant ends with less than 0 life";
    RaiseOnOwnDeath: Text, Raise, "the {zombie} raises a zombie when it dies, and not when it kills an ant";
    RaiseAtFront: Text, Raise, "the {zombie}'s new zombie joins at the front";
    RaiseBehindItself: Text, Raise, "the {zombie}'s new zombie joins right behind it";
    RaiseNeedsLife: Ruling, Raise, "a dying {zombie} does not raise a zombie";
    RaiseAfterBlasts: Ruling, Raise Blast, "the {zombie}'s new zombie is not hit by a blast in the same fight";

    StealForgotten: Text, Steal, "the {zombie} steals no food";
    StealBelowZero: Text, Steal, "the {zombie} can make the food go below 0";
    StealOnKill: Text, Steal, "the {zombie} steals only when it kills";
    StealNeedsLife: Text, Steal, "a dying {zombie} steals no food";
    StealLeavesTheLast: Text, Steal, "the {zombie} never steals the last of the food";
    StealBeforeBonus: Ruling, Steal Harvest, "the {zombie} steals before the {ant}'s bonus";
    StealAfterRewards: Ruling, Steal, "the {zombie} steals after the rewards";

    NoLastStrike: Text, LastStrike CutDown, "a zombie that has just been killed never attacks";
    ZombieStrikesFirst: Text, Fight, "the zombie attacks first, so an ant that it kills never attacks";
    AntsLiveAtZero: Text, Fight, "an ant with exactly 0 life stays alive";
    ZombiesLiveAtZero: Text, Fight, "a zombie with exactly 0 life stays alive";
    OnlyFrontZombieLeaves: Text, Fight, "a dead zombie is removed only if it is at the front";
    NextZombieSkipped: Text, Fight, "when two zombies in a row die in one fight, the second is not removed";
    NoRewards: Text, Rewards, "dead zombies pay nothing";
    RewardNeedsSurvival: Text, Rewards, "a zombie pays only if the front ant survives the fight";
    RewardOnlyAtFront: Ruling, Rewards, "only the front zombie pays when it dies";
    RewardOnlyForAttacks: Ruling, Rewards, "a zombie pays only if an ant's own attack killed it";

    ExactFoodRefused: Text, Recruiting, "an ant that costs all of the food cannot be recruited";
    RecruitsOnCredit: Text, Recruiting, "an ant is recruited even when there is not enough food";
    RecruitsOnAnyFood: Text, Recruiting, "any ant can be recruited if there is more than 0 food";
    RecruitsAreFree: Text, Recruiting, "recruiting takes no food";
    RefusalsAreCharged: Text, Recruiting, "food is paid even for an ant that is not recruited";
    RecruitsJoinAtFront: Text, Recruiting, "a new ant joins the front of the colony";
    FoodStartsAgain: Text, Recruiting, "each round starts with the first round's food";

    DigitIgnored: Text, Hordes, "a digit in a horde adds nothing";
    DigitIsTotal: Text, Hordes, "a digit in a horde is the total number of zombies, and not the number to add";
    DigitAddsOneTooMany: Text, Hordes, "a digit in a horde adds one zombie too many";
    DigitAddsOne: Text, Hordes, "every digit in a horde adds just one zombie";
    HordeReversed: Text, Hordes, "the horde arrives in reverse order";
    DigitsAreOneNumber: Ruling, Hordes, "digits in a row are read as one number";

    NoHealing: Text, Healing, "survivors do not heal";
    HealsAfterEveryFight: Text, Healing, "ants heal after every fight";
    HealsFrontOnly: Text, Healing, "only the front ant heals";
    HealsOnArrival: Ruling, Healing, "survivors heal only when the next horde arrives";
    SurvivorsLeave: Text, Healing, "survivors do not stay for the next round";

    RoundStands: Text, Winning, "the round number never goes up";
    NeverWon: Text, Winning, "the game goes on after the last round, so it is never won";
    WinIsLoss: Text, Winning, "the player loses even after surviving the last round";
    WinNeedsAnAnt: Text, Winning, "the game is lost if the last round ends with no ant and no zombie left";
    LastAntLoses: Text, Surviving, "the game is lost when the last ant and the last zombie die in the same fight";
    NeverLost: Text, Losing, "the game goes on when there are zombies but no ants";
    LossIsWin: Text, Losing, "a game that is lost gets a score";
    LastRoundLossIsWin: Text, Losing, "a game that is lost in the last round gets a score";
}

impl Misreading {
    /// The wrong rule, as a clause. Of several kinds with one ability, it names the one in the snapshot.
    pub fn sentence(self, rules: &Rules, snapshot: &Snapshot) -> String {
        let ant = self.subjects().iter().find_map(|subject| subject.ant(rules, snapshot));
        let zombie = self.subjects().iter().find_map(|subject| subject.zombie(rules, snapshot));
        self.worded(
            &ant.map_or("ant".into(), |kind| format!("{} ant", rules[kind].name)),
            &zombie.map_or("zombie".into(), |kind| format!("{} zombie", rules[kind].name)),
        )
    }
}
