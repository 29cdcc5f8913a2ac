/* Who is left out, as a student might write it, with a linked list. */

#include <stdio.h>
#include <stdlib.h>

struct Player {
    int index, n;
    struct Player *next;
};

int main(void) {
    FILE *file = fopen("input.txt", "r");
    struct Player *head = NULL, *tail = NULL;
    int index, n;
    char line[200];

    while (fgets(line, sizeof line, file)) {
        if (sscanf(line, "%d %d", &index, &n) != 2)
            continue;
        struct Player *player = malloc(sizeof *player);
        player->index = index;
        player->n = n;
        if (head == NULL)
            head = player;
        else
            tail->next = player;
        tail = player;
    }
    tail->next = head;

    struct Player *before = tail;
    while (before->next != before) {
        int count = before->next->n;
        for (int i = 0; i < count; i++)
            before = before->next;
        printf("Player %d is removed.\n", before->next->index);
        before->next = before->next->next;
    }
    printf("Player %d is left out.\n", before->index);
    return 0;
}
