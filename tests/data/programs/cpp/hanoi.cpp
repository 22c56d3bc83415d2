#include <iostream>
#include <stdlib.h>
#include <math.h>

using namespace std;

void hanoi(int, char = 'A', char = 'C', char = 'B');

int main(int argc, char *argv[])
{
    int dischi;
    do {
       cout<<"Quanti dischi (da 1 a 6)?\n";
       cin>>dischi;
    } while(dischi<1 || dischi>6);
    hanoi(dischi);
    cout<<"Mosse previste: "<<pow(2,dischi)-1<<endl;
    system("PAUSE");
    return EXIT_SUCCESS;
}

void hanoi(int n, char da, char a, char appoggio)
{
     static int mossa=1;
     if(n==0) return;
     hanoi(n-1,da,appoggio,a);
     cout<<mossa++<<": disco "<<n<<" da "<<da<<" a "<<a<<endl;
     hanoi(n-1,appoggio,a,da);
}
