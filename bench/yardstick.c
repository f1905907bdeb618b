// The standard battle in plain C: the speed to measure the engine by, and a second opinion on its odds.
// Plays its one argument's number of battles of each matchup, and prints the light side's wins.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { UNITS = 8, EVERYONE = 255, QUARTERS = 4 };
// An ability is its damage, or one of these.
enum { BUFF = -1, CURSE = -2, DISEASE = -3 };

typedef struct {
  const char *name;
  int mage[2], archer[2], warrior;
} Race;

static const Race LIGHT[] = {{"elves", {BUFF, 10}, {7, 3}, 15}, {"humans", {BUFF, 4}, {5, 3}, 18}};
static const Race DARK[] = {{"orcs", {BUFF, CURSE}, {3, 2}, 20}, {"undead", {DISEASE, 5}, {4, 2}, 18}};

// A set of units is a byte: the mage is bit 0, the archers are 1 to 3, and the rest are warriors.
typedef struct {
  const Race *race;
  unsigned living, privileged, diseased;
  int wounds[UNITS];  // in quarters of an HP, which every blow is a whole number of
} Squad;

static uint8_t sizes[256], members[256][UNITS];
static uint64_t dice = 1;

static unsigned below(unsigned count) {
  dice = dice * 6364136223846793005u + 1442695040888963407u;
  return (dice >> 32) * count >> 32;
}

static int one_of(unsigned set) { return members[set][below(sizes[set])]; }

static unsigned targets(int ability, const Squad *own, const Squad *enemy) {
  if (ability == BUFF) return own->living & ~own->privileged & ~1u;
  if (ability == CURSE) return enemy->living & enemy->privileged;
  return ability == DISEASE ? enemy->living & ~enemy->diseased : enemy->living;
}

static void move(int unit, Squad *own, Squad *enemy) {
  const Race *race = own->race;
  int ability = race->warrior;
  if (unit == 0) {
    int pick = below(2);
    ability = race->mage[targets(race->mage[pick], own, enemy) ? pick : !pick];
  } else if (unit <= 3) ability = race->archer[below(2)];

  unsigned open = targets(ability, own, enemy);
  if (!open) return;
  int target = one_of(open);
  if (ability == BUFF) own->privileged |= 1u << target;
  else if (ability == CURSE) enemy->privileged &= ~(1u << target);
  else if (ability == DISEASE) enemy->diseased |= 1u << target;
  else {
    int halves = 2 + (own->privileged >> unit & 1), health = 2 - (own->diseased >> unit & 1);
    enemy->wounds[target] += ability * halves * health;
    if (enemy->wounds[target] >= 100 * QUARTERS) enemy->living &= ~(1u << target);
  }
}

static void turn(Squad *own, Squad *enemy) {
  for (unsigned waiting = own->living; waiting && enemy->living;) {
    unsigned first = waiting & own->privileged;
    int unit = one_of(first ? first : waiting);
    move(unit, own, enemy);
    unsigned others = ~(1u << unit);
    waiting &= others;
    own->privileged &= others;
    own->diseased &= others;
  }
}

static int light_wins(const Race *light, const Race *dark) {
  Squad squads[] = {{.race = light, .living = EVERYONE}, {.race = dark, .living = EVERYONE}};
  while (squads[0].living && squads[1].living) {
    int first = below(2);
    turn(&squads[first], &squads[!first]);
    turn(&squads[!first], &squads[first]);
  }
  return squads[0].living != 0;
}

int main(int count, char **arguments) {
  long battles = count > 1 ? atol(arguments[1]) : 1000000;
  for (int set = 0; set <= EVERYONE; set++)
    for (int unit = 0; unit < UNITS; unit++)
      if (set >> unit & 1) members[set][sizes[set]++] = unit;

  for (int matchup = 0; matchup < 4; matchup++) {
    const Race *light = &LIGHT[matchup / 2], *dark = &DARK[matchup % 2];
    long wins = 0;
    for (long battle = 0; battle < battles; battle++) wins += light_wins(light, dark);
    printf("%s v %s: %.2f%%\n", light->name, dark->name, 100.0 * wins / battles);
  }
}
