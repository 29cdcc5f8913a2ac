/* The jungle, as a student might write it. It does not notice the end of its input. */

#include <stdio.h>
#include <stdlib.h>

#define SHORE 10

struct Point {
    int x, y;
};

void Initialize(struct Point *boat, struct Point hazards[]) {
    FILE *file = fopen("unknowns", "r");
    fscanf(file, "%d %d", &boat->x, &boat->y);
    for (int i = 0; i < 4; i++)
        fscanf(file, "%d %d", &hazards[i].x, &hazards[i].y);
    fclose(file);
}

int IsConsumed(struct Point me, struct Point hazards[]) {
    for (int i = 0; i < 4; i++)
        if (me.x == hazards[i].x && me.y == hazards[i].y)
            return 1;
    return 0;
}

int main(void) {
    struct Point me = {0, 0}, boat, hazards[4];
    char move;
    int done = 0;

    Initialize(&boat, hazards);
    printf("Find the boat at %d, %d, and keep out of the ocean!\n", boat.x, boat.y);
    while (!done) {
        printf("Your move (N/S/E/W): ");
        scanf(" %c", &move);
        switch (move) {
        case 'N': me.y++; break;
        case 'S': me.y--; break;
        case 'E': me.x++; break;
        case 'W': me.x--; break;
        }
        printf("You are at %d, %d\n", me.x, me.y);
        if (IsConsumed(me, hazards)) {
            printf("You have been consumed.\n");
            done = 1;
        } else if (me.x == boat.x && me.y == boat.y) {
            printf("You escaped!\n");
            done = 1;
        } else if (abs(me.x) > SHORE || abs(me.y) > SHORE) {
            printf("You are lost to the ocean.\n");
            done = 1;
        } else if (abs(me.x) == SHORE || abs(me.y) == SHORE) {
            printf("You reached the shore.\n");
        }
    }
    return 0;
}
