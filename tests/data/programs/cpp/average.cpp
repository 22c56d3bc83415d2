//esercizio 4: media dei voti
#include <iostream>
#include <iomanip>
#include <cstdlib>
using namespace std;
int main()
{
float voti[50],somma=0,media,minimo=10,massimo=0;
int n,i;
cout<<"quanti voti?"<<endl;
cin>>n;
for(i=0;i<n;i++)
{
cout<<"voto numero "<<i+1<<endl;
cin>>voti[i];
somma=somma+voti[i];
if(voti[i]<minimo) minimo=voti[i];
if(voti[i]>massimo) massimo=voti[i];
}
media=somma/n;
cout<<"media "<<media<<" arrotondata "<<int(media+0.5)<<endl;
cout<<fixed<<setprecision(2)<<"minimo "<<minimo<<" massimo "<<massimo<<endl;
if(media>=6) cout<<"promosso"<<endl; else cout<<"debito"<<endl;
system("pause");
}
